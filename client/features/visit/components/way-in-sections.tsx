import { ArrowRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { buttonClass } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useVisitTexts } from '../texts.ts';

const WAYS = { visit: '/plan-visit', join: '/join-church', meeting: '/meet-a-pastor' };
type Way = keyof typeof WAYS;

export function WayInHeader({
  way,
  introduction,
  children,
}: {
  way: Way;
  introduction: string;
  children?: ReactNode;
}): ReactNode {
  const t = useVisitTexts();
  return (
    <PageHeader title={t(`${way}.title`)} description={introduction}>
      <a href="#form" className={buttonClass({ variant: 'primary' })}>
        {t(`${way}.start`)}
      </a>
      {children}
    </PageHeader>
  );
}

interface PointsProps {
  title: string;
  art: ComponentProps<typeof ArchArt>['name'];
  points: { Icon: LucideIcon; title: string; html: string }[];
}

export function Points({ title, art, points }: PointsProps): ReactNode {
  return (
    <section className="shell grid items-center gap-x-16 gap-y-10 pt-8 pb-16 md:grid-cols-[1.3fr_1fr] md:pb-24">
      <div>
        <SectionHeading title={title} />
        <ul className="mt-8 grid gap-7">
          {points.map(({ Icon, title: heading, html }) => (
            <li key={heading} className="flex gap-5">
              <span className="arch border-clay/40 text-clay grid h-16 w-12 flex-none place-items-center rounded-b-lg border pt-2">
                <Icon className="size-6" strokeWidth={1.5} />
              </span>
              <div>
                <h3 className="text-xl">{heading}</h3>
                <FormattedText html={html} className="text-soft mt-1" />
              </div>
            </li>
          ))}
        </ul>
      </div>
      <ArchArt name={art} className="max-md:max-w-[200px]" />
    </section>
  );
}

export function FormBand({ way, lead, children }: { way: Way; lead: string; children: ReactNode }): ReactNode {
  const t = useVisitTexts();
  return (
    <section id="form" className="bg-sand band -scroll-mt-8">
      <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-8 lg:grid-cols-[1fr_1.6fr]">
        <div className="lg:sticky lg:top-32">
          <SectionHeading title={t(`${way}.formTitle`)} lead={lead} />
        </div>
        <div className="card relative rounded-3xl max-sm:-mx-2">{children}</div>
      </div>
    </section>
  );
}

export function PrivacyNote({ children }: { children: string }): ReactNode {
  const t = useVisitTexts();
  return (
    <p className="text-soft text-center text-sm">
      {children}{' '}
      <a href="/privacy" target="_blank" className="link">
        {t('privacyPolicy')}
      </a>
    </p>
  );
}

export function OtherWays({ from }: { from: Way }): ReactNode {
  const t = useVisitTexts();
  const others = (Object.keys(WAYS) as Way[]).filter((way) => way !== from);
  return (
    <section aria-label={t('otherWays')} className="shell grid gap-x-16 gap-y-10 py-14 md:grid-cols-2 md:py-20">
      {others.map((way) => (
        <div key={way}>
          <h2 className="text-2xl">{t(`${way}.question`)}</h2>
          <p className="text-soft measure mt-2">{t(`${way}.invitation`)}</p>
          <Link to={WAYS[way]} className="link tap mt-1">
            {t(`${way}.title`)} <ArrowRight className="size-5" />
          </Link>
        </div>
      ))}
    </section>
  );
}
