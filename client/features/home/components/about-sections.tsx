import type { ReactNode } from 'react';
import type { HomeLeaderFragment } from '#generated/home.ts';
import { useChurch } from '#shared/church/church.tsx';
import type { PageTexts } from '#shared/church/page-texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useHomeTexts } from '../texts.ts';

export function Beliefs({ texts, isOnHomePage }: { texts: PageTexts; isOnHomePage?: boolean }): ReactNode {
  const t = useHomeTexts();
  const { name } = useChurch();
  return (
    <section className="on-ink band">
      <div className="shell grid gap-x-16 gap-y-8 lg:grid-cols-[1fr_1.6fr]">
        <div>
          <SectionHeading
            eyebrow={t('about.eyebrow')}
            title={isOnHomePage ? t('about.title', { church: name }) : t('about.beliefs')}
          />
          {isOnHomePage && (
            <ButtonLink to="/about" className="mt-6">
              {t('about.more')}
            </ButtonLink>
          )}
        </div>
        <div className="divide-line divide-y">
          {(['vision', 'mission', 'values'] as const).map((part) => (
            <div
              key={part}
              className="grid items-baseline gap-x-8 gap-y-2 py-7 first:pt-0 last:pb-0 sm:grid-cols-[6rem_1fr]"
            >
              <h3 className="eyebrow font-sans">{t(`about.${part}`)}</h3>
              <FormattedText
                html={texts.html(`about.${part}`)}
                className="font-display text-xl leading-snug font-light md:text-[1.7rem]"
              />
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}

const PORTRAIT = 'arch aspect-4/5 w-[112px] flex-none rounded-b-xl object-cover md:w-[190px]';

export function Leadership({ leaders }: { leaders: HomeLeaderFragment[] }): ReactNode {
  const t = useHomeTexts();
  if (leaders.length === 0) return null;
  return (
    <section className="shell band">
      <SectionHeading eyebrow={t('leaders.eyebrow')} title={t('leaders.title')} />
      <ul className="mt-10 grid gap-x-12 gap-y-8 lg:grid-cols-2">
        {leaders.map(({ id, name, title, biography, portrait }, index) => (
          <li key={id} className="flex flex-wrap items-center gap-5 md:gap-7">
            {portrait ? (
              <Picture image={portrait} alt="" sizes="(min-width: 768px) 320px, 190px" className={PORTRAIT} />
            ) : (
              <img
                src={`/art/leader-${(index % 2) + 1}.webp`}
                alt=""
                width={600}
                height={750}
                loading="lazy"
                className={PORTRAIT}
              />
            )}
            <div className="flex-[1_1_9rem]">
              <h3 className="text-2xl">{name ?? title}</h3>
              {name && <p className="text-clay mt-1 font-semibold">{title}</p>}
              <p className="text-soft mt-2 text-base whitespace-pre-line md:text-lg">{biography}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
