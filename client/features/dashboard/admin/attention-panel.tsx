import { ChevronRight, Sunrise } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AttentionQuery } from '#generated/dashboard.ts';
import { Loaded, type Query } from '#shared/ui/states.tsx';
import { useDashboardTexts } from './texts.ts';

function Item({ topic, count, isUrgent, adminPath }: AttentionQuery['attentionItems'][number]): ReactNode {
  const t = useDashboardTexts();
  return (
    <li>
      <Link
        to={adminPath}
        className="group hover:bg-cream/8 -mx-2 flex min-h-11 items-center gap-3 rounded-xl px-2 py-1"
      >
        <span
          className={`font-display min-w-9 flex-none rounded-t-full rounded-b-md px-1.5 pt-1 text-center text-xl tabular-nums ${isUrgent ? 'bg-gold text-ink font-semibold' : 'text-gold'}`}
        >
          {count}
        </span>{' '}
        <span className={`min-w-0 flex-1 leading-tight ${isUrgent ? 'font-semibold' : ''}`}>
          {t(`attention.${topic}`, { count })}
        </span>
        <ChevronRight className="text-soft size-4 transition group-hover:translate-x-0.5" />
      </Link>
    </li>
  );
}

function Hills(): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-600 0 1200 64"
      preserveAspectRatio="xMaxYMax slice"
      className="mt-auto h-16 w-full flex-none"
    >
      <circle cx="500" cy="44" r="40" className="fill-gold/15" />
      <circle cx="500" cy="44" r="24" className="fill-gold" />
      <path d="M-600 30Q-440 14-300 38T0 44Q110 12 250 36T480 46Q550 28 600 30V64H-600Z" className="fill-clay" />
      <path d="M-600 50Q-400 58-250 42T0 34Q90 56 210 50T420 50T600 52V64H-600Z" className="fill-sage" />
    </svg>
  );
}

export function AttentionPanel({ query }: { query: Query<AttentionQuery> }): ReactNode {
  const t = useDashboardTexts();
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="on-ink flex flex-col overflow-hidden rounded-3xl">
      <div className="px-5 pt-5 pb-1 sm:px-7 sm:pt-6">
        <h2 id={titleId} className="mb-3 text-2xl">
          {t('attention.title')}
        </h2>
        <Loaded query={query}>
          {({ attentionItems }) =>
            attentionItems.length > 0 ? (
              <ul>
                {attentionItems.map((item) => (
                  <Item key={item.topic} {...item} />
                ))}
              </ul>
            ) : (
              <p className="text-soft flex gap-3 py-3">
                <Sunrise className="text-gold size-6" /> {t('attention.nothing')}
              </p>
            )
          }
        </Loaded>
      </div>
      <Hills />
    </section>
  );
}
