import { BookOpen, Clock, Compass, HeartHandshake, MessagesSquare, MonitorPlay, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLiveStatusQuery } from '#generated/live-status.ts';
import { useChurch } from '#shared/church/church.tsx';
import { ServiceTimes } from '#shared/church/contact.tsx';
import type { PageTexts } from '#shared/church/page-texts.ts';
import { useFormat } from '#shared/format.ts';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useHomeTexts } from '../texts.ts';

interface Props {
  texts: PageTexts;
}

export function NewHere({ texts }: Props): ReactNode {
  const t = useHomeTexts();
  return (
    <section className="shell flex flex-wrap items-center justify-between gap-x-12 gap-y-6 py-14 md:py-20">
      <SectionHeading title={t('newHere')} lead={texts.text('home.newHere')} />
      <div className="flex flex-wrap gap-3">
        <ButtonLink to="/plan-visit" variant="primary">
          {t('planVisit')}
        </ButtonLink>
        <ButtonLink to="/watch">{t('watchOnline')}</ButtonLink>
      </div>
    </section>
  );
}

const STREAMING_TITLES = {
  comingSoon: 'streaming.title',
  scheduled: 'streaming.heading.scheduled',
  offAir: 'streaming.heading.scheduled',
  live: 'streaming.heading.live',
} as const;

export function Streaming({ texts, children }: Props & { children: ReactNode }): ReactNode {
  const phase = useLiveStatusQuery()[0].data?.live.phase ?? 'comingSoon';
  const t = useHomeTexts();
  const format = useFormat();
  const main = useChurch().serviceTimes.find(({ isMain }) => isMain);
  const when = main && `${format.weekday(main.weekday)} ${format.clockTime(main.time)}`;
  const features = [
    { Icon: Clock, title: when, detail: t('streaming.service') },
    { Icon: MessagesSquare, title: t('streaming.chat'), detail: t('streaming.chatDetail') },
    { Icon: MonitorPlay, title: t('streaming.quality'), detail: t('streaming.qualityDetail') },
  ];
  return (
    <section className="on-ink band">
      <div className="shell grid items-center gap-x-16 gap-y-10 md:grid-cols-[1.3fr_1fr]">
        <div>
          <SectionHeading
            eyebrow={t('streaming.eyebrow')}
            title={t(STREAMING_TITLES[phase])}
            lead={texts.text(phase === 'comingSoon' ? 'home.streaming' : 'home.streamingBegun')}
          />
          <ul className="my-8 grid gap-4">
            {features.map(({ Icon, title, detail }) => (
              <li key={detail} className="flex items-center gap-4 leading-snug">
                <Icon className="text-gold size-7" strokeWidth={1.5} />
                <p>
                  <strong className="block font-semibold">{title}</strong> <span className="text-soft">{detail}</span>
                </p>
              </li>
            ))}
          </ul>
          <div className="flex flex-wrap gap-3">
            <ButtonLink to="/watch" variant="primary">
              {t('watchOnline')}
            </ButtonLink>
            <ButtonLink to="/sermons">{t('previousSermons')}</ButtonLink>
          </div>
          {children}
        </div>
        <ArchArt name="stream" className="max-md:hidden" />
      </div>
    </section>
  );
}

export function Welcome({ texts }: Props): ReactNode {
  const t = useHomeTexts();
  return (
    <section className="bg-sand band">
      <div className="shell grid items-center gap-x-16 gap-y-10 md:grid-cols-[1fr_1.3fr]">
        <ArchArt name="welcome" />
        <div>
          <SectionHeading eyebrow={t('welcome.eyebrow')} title={t('welcome.title')} lead={texts.text('home.welcome')} />
          <ServiceTimes className="border-line mt-7 max-w-lg border-y" />
        </div>
      </div>
    </section>
  );
}

const BENEFITS = [
  ['biblicalTeaching', BookOpen],
  ['communitySupport', HeartHandshake],
  ['spiritualGrowth', Sprout],
  ['lifePurpose', Compass],
] as const;

export function WhyChoose({ texts }: Props): ReactNode {
  const t = useHomeTexts();
  const { name } = useChurch();
  return (
    <section className="on-ink band">
      <div className="shell">
        <SectionHeading title={t('why.title', { church: name })} />
        <ul className="mt-10 grid gap-x-10 gap-y-8 sm:grid-cols-2 lg:grid-cols-4">
          {BENEFITS.map(([benefit, Icon]) => (
            <li key={benefit} className="flex gap-x-5 gap-y-4 lg:flex-col">
              <span className="arch border-gold/50 text-gold grid h-18 w-14 flex-none place-items-center rounded-b-lg border pt-2">
                <Icon className="size-7" strokeWidth={1.5} />
              </span>
              <div>
                <h3 className="text-xl">{t(`why.${benefit}`)}</h3>
                <p className="text-soft mt-1.5">{texts.text(`home.${benefit}`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
