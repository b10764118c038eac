import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { buttonClass } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useEventTexts } from '../texts.ts';

export function Subscribe(): ReactNode {
  const t = useEventTexts();
  const feed = `${useChurch().siteUrl}/events.ics?lng=${useLanguage().language}`;
  const webcal = feed.replace(/^https?/, 'webcal');
  return (
    <section className="bg-sand band">
      <div className="shell grid grid-cols-1 items-center gap-x-16 gap-y-8 md:grid-cols-2">
        <SectionHeading title={t('subscribe.title')} lead={t('subscribe.lead')} />
        <div>
          <div className="flex flex-wrap gap-3">
            <a href={webcal} className={buttonClass({ variant: 'primary' })}>
              <CalendarPlus className="size-5" /> {t('subscribe.apple')}
            </a>
            <a
              href={`https://calendar.google.com/calendar/r?cid=${encodeURIComponent(webcal)}`}
              target="_blank"
              rel="noreferrer"
              className={buttonClass({})}
            >
              {t('subscribe.google')}
            </a>
          </div>
          <label className="mt-5 block text-base">
            <span className="text-soft">{t('subscribe.address')}</span>
            <input readOnly value={feed} onFocus={({ target }) => target.select()} className="input mt-1 text-base" />
          </label>
        </div>
      </div>
    </section>
  );
}
