import { ClipboardList, HandHeart, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOwnShiftsQuery, useVolunteerOpportunitiesQuery } from '#generated/volunteering.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { ShiftList } from '../components/shift-row.tsx';
import { useVolunteeringTexts } from '../texts.ts';

export default function VolunteerPage(): ReactNode {
  const t = useVolunteeringTexts();
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnShiftsQuery({ pause: !isMember });
  const own = isMember ? data?.viewer : undefined;
  return (
    <>
      <PageHeader eyebrow={t('eyebrow')} title={t('title')} description={t('description')}>
        {Boolean(own?.coordinatedOpportunities.length) && (
          <ButtonLink to="/community/volunteer/roster">
            <ClipboardList className="size-5" />
            {t('roster.open')}
          </ButtonLink>
        )}
      </PageHeader>
      <Loaded
        query={useVolunteerOpportunitiesQuery()}
        placeholder={<Skeleton shape="h-40" className="shell band grid gap-6" />}
      >
        {({ volunteerOpportunities }) =>
          volunteerOpportunities.length === 0 ? (
            <EmptyState icon={HandHeart} title={t('none.title')} description={t('none.description')} />
          ) : (
            <div>
              <p className="shell text-soft pt-6 text-base">{t('howItWorks')}</p>
              {volunteerOpportunities.map((opportunity, index) => (
                <section
                  key={opportunity.id}
                  id={opportunity.id}
                  className={`py-12 md:py-16 ${index % 2 ? 'bg-sand' : ''}`}
                >
                  <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-6 md:grid-cols-2">
                    <div>
                      <h2 className="text-3xl md:text-4xl">{opportunity.title}</h2>
                      <p className="text-soft measure mt-3 whitespace-pre-line empty:hidden">
                        {opportunity.description}
                      </p>
                      {opportunity.location && (
                        <p className="mt-3 flex gap-2 text-base font-semibold">
                          <MapPin className="text-accent mt-0.5 size-5" />
                          {opportunity.location}
                        </p>
                      )}
                    </div>
                    <ShiftList opportunity={opportunity} ownShifts={own?.volunteerShifts ?? []} />
                  </div>
                </section>
              ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}
