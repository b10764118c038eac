import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useVolunteerOpportunitiesQuery } from '#generated/volunteering.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useVolunteeringTexts } from '../texts.ts';
import { useShiftWording } from './shift-time.tsx';

/** The community page's band: the next places that need filling. */
export function VolunteerInvitation(): ReactNode {
  const t = useVolunteeringTexts();
  const wordingOf = useShiftWording();
  return (
    <section id="volunteer" className="on-ink band">
      <div className="shell grid grid-cols-1 items-center gap-x-16 gap-y-8 lg:grid-cols-2">
        <div>
          <SectionHeading eyebrow={t('eyebrow')} title={t('title')} lead={t('description')} />
          <ButtonLink to="/community/volunteer" variant="primary" className="mt-7">
            {t('find')}
          </ButtonLink>
        </div>
        <Loaded query={useVolunteerOpportunitiesQuery()}>
          {({ volunteerOpportunities }) => {
            const open = volunteerOpportunities.flatMap(({ shifts, ...opportunity }) => {
              const shift = shifts.find(({ placesLeft }) => placesLeft > 0);
              return shift ? [{ ...opportunity, shift }] : [];
            });
            if (open.length === 0) return <p className="text-soft measure">{t('none.description')}</p>;
            return (
              <ul className="divide-line border-line divide-y border-y">
                {open.slice(0, 3).map(({ id, title, shift }) => (
                  <li key={id}>
                    <Link
                      to={`/community/volunteer#${id}`}
                      className="group flex items-center justify-between gap-4 py-5"
                    >
                      <span>
                        <span className="font-display block text-2xl leading-tight group-hover:underline">{title}</span>
                        <span className="text-soft mt-1 block text-base first-letter:uppercase">
                          {wordingOf(shift).day} ·{' '}
                          <span className="text-accent inline-block font-semibold">
                            {t('placesLeft', { count: shift.placesLeft })}
                          </span>
                        </span>
                      </span>
                      <ArrowRight className="text-accent size-6" />
                    </Link>
                  </li>
                ))}
              </ul>
            );
          }}
        </Loaded>
      </div>
    </section>
  );
}
