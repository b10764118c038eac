import { ArrowRight, BookOpenText, CalendarDays, Flame, HandHeart, Headphones, MonitorPlay, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PageTexts } from '#shared/church/page-texts.ts';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useHomeTexts } from '../texts.ts';

const PLAIN = 'border-line border bg-white';

/** Each is named after its route. The uneven spans keep seven cards from reading as a table. */
const CARDS = [
  { page: 'watch', Icon: MonitorPlay, look: 'on-ink lg:col-span-3' },
  { page: 'sermons', Icon: Headphones, look: 'bg-sand lg:col-span-3' },
  { page: 'study', Icon: BookOpenText, look: `${PLAIN} lg:col-span-2` },
  { page: 'events', Icon: CalendarDays, look: `${PLAIN} lg:col-span-2` },
  { page: 'prayer', Icon: Flame, look: `${PLAIN} lg:col-span-2` },
  { page: 'community', Icon: Users, look: 'bg-sand lg:col-span-2' },
  {
    page: 'give',
    Icon: HandHeart,
    look: 'on-ink bg-sage [--accent:var(--color-cream)] [--soft:#e3eee8] sm:col-span-2 lg:col-span-4',
  },
] as const;

export function SpiritualHome({ texts }: { texts: PageTexts }): ReactNode {
  const t = useHomeTexts();
  return (
    <section className="shell band">
      <SectionHeading
        eyebrow={t('explore.eyebrow')}
        title={t('explore.title')}
        lead={texts.text('home.spiritualHome')}
      />
      <ul className="mt-10 grid gap-3 sm:grid-cols-2 md:gap-4 lg:grid-cols-6">
        {CARDS.map(({ page, Icon, look }) => (
          <li
            key={page}
            className={`group relative flex gap-4 rounded-3xl p-5 pb-3 transition hover:shadow-lg md:gap-5 md:p-7 md:pb-5 ${look}`}
          >
            <Icon className="text-accent size-8" strokeWidth={1.5} />
            <div className="flex min-w-0 flex-col">
              <h3 className="text-xl md:text-2xl">{t(`explore.${page}.title`)}</h3>
              <p className="text-soft mt-1 flex-1 text-base md:text-lg">{t(`explore.${page}.detail`)}</p>
              <Link to={`/${page}`} className="tap text-accent self-start font-semibold after:absolute after:inset-0">
                {t('explore.button')}
                <span className="sr-only">: {t(`explore.${page}.title`)}</span>
                <ArrowRight className="size-4.5 transition group-hover:translate-x-1" />
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
