import { ArrowRight } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StudyHubQuery } from '#generated/study-hub.ts';
import { useFormat } from '#shared/format.ts';
import { useSession } from '#shared/session/session.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useStudyTexts } from '../texts.ts';
import { DevotionalText } from './devotional-text.tsx';

const OwnPlans = lazy(() => import('../plans/own-plans.tsx'));

export function DevotionalBand({ devotionals }: StudyHubQuery): ReactNode {
  const t = useStudyTexts();
  const format = useFormat();
  const [devotional] = devotionals.nodes;
  if (!devotional) return null;
  return (
    <section className="on-ink">
      <div className="shell band grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-[2fr_3fr]">
        <div>
          <SectionHeading eyebrow={t('devotional')} title={devotional.title} />
          <p className="text-soft mt-3 first-letter:uppercase">{format.day(devotional.day, 'full')}</p>
          <Link to="/study/devotionals" className="link tap mt-2">
            {t('earlier')} <ArrowRight className="size-5" />
          </Link>
        </div>
        <DevotionalText devotional={devotional} />
      </div>
    </section>
  );
}

export function PlansBand({ readingPlans }: StudyHubQuery): ReactNode {
  const t = useStudyTexts();
  const { status } = useSession();
  if (readingPlans.length === 0) return null;
  return (
    <section id="plans" className="shell band grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-[2fr_3fr]">
      <SectionHeading eyebrow={t('plans')} title={t('plansTitle')} lead={t('plansLead')} />
      <div>
        <Suspense>{status === 'member' && <OwnPlans className="card mb-4" />}</Suspense>
        <ul className="divide-line divide-y">
          {readingPlans.map(({ title, description, dayCount, path }) => (
            <li key={path}>
              <Link to={path} className="group flex items-center gap-4 py-5">
                <span className="min-w-0 flex-1">
                  <span className="eyebrow block">{t('days', { count: dayCount })}</span>
                  <span className="font-display block text-2xl underline-offset-4 group-hover:underline">{title}</span>
                  <span className="text-soft">{description}</span>
                </span>
                <ArrowRight className="text-clay" />
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
