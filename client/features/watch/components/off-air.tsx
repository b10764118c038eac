import type { ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { nextService } from '../next-service.ts';
import { useWatchTexts } from '../texts.ts';

/** Worked out in the browser, since the server's HTML may be a copy saved days ago. */
function NextService(): ReactNode {
  const t = useWatchTexts();
  const format = useFormat();
  const { serviceTimes, timeZone } = useChurch();
  const next = useHydrated() ? nextService(serviceTimes, wallClock(Date.now(), timeZone)) : undefined;
  return (
    <section aria-label={t('next')} className="border-clay my-8 min-h-[5.6rem] border-l-2 pl-5">
      <p className="eyebrow">{t('next')}</p>
      {next && (
        <>
          <p className="font-display text-2xl">{next.name}</p>
          <p className="first-letter:uppercase">
            {format.day(next.day, 'full')}, <span className="inline-block">{format.clockTime(next.time)}</span>
          </p>
        </>
      )}
    </section>
  );
}

export function OffAir({ hasStreamed, children }: { hasStreamed: boolean; children: ReactNode }): ReactNode {
  const t = useWatchTexts();
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <div className="shell grid items-center gap-x-16 gap-y-10 pt-8 pb-20 md:grid-cols-[1.4fr_1fr]">
        <div>
          <h2 className="text-title">{t(hasStreamed ? 'offAir' : 'comingSoon')}</h2>
          <p className="text-lead text-soft mt-4 max-w-[44ch]">{t(hasStreamed ? 'untilNext' : 'untilThen')}</p>
          <NextService />
          <div className="flex flex-wrap gap-3">
            <ButtonLink to="/plan-visit" variant="primary">
              {t('planVisit')}
            </ButtonLink>
            <ButtonLink to="/sermons">{t('sermons')}</ButtonLink>
          </div>
          {children}
        </div>
        <img
          src="/art/stream.webp"
          alt=""
          width={800}
          height={1000}
          loading="lazy"
          className="arch mx-auto w-full max-w-[340px]"
        />
      </div>
    </>
  );
}
