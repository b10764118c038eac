import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOwnRostersQuery, useVolunteerReleaseMutation } from '#generated/volunteer-roster.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { ROSTER_GRID, ShiftRoster } from '../components/shift-roster.tsx';
import { useVolunteeringTexts } from '../texts.ts';

function Rosters(): ReactNode {
  const t = useVolunteeringTexts();
  const [, release] = useVolunteerReleaseMutation();
  return (
    <Loaded query={useOwnRostersQuery()}>
      {({ viewer: { coordinatedOpportunities } }) =>
        coordinatedOpportunities.length === 0 ? (
          <EmptyState icon={ClipboardList} title={t('roster.noneTitle')} description={t('roster.noneDescription')}>
            <ButtonLink to="/community/volunteer">{t('find')}</ButtonLink>
          </EmptyState>
        ) : (
          coordinatedOpportunities.map(({ id, title, shifts }) => (
            <section key={id}>
              <h2 className="mb-4 text-3xl">{title}</h2>
              {shifts.length === 0 && <p className="text-soft">{t('roster.noShifts')}</p>}
              <ul className={ROSTER_GRID}>
                {shifts.map((shift) => (
                  <ShiftRoster key={shift.id} shift={shift} remove={release} />
                ))}
              </ul>
            </section>
          ))
        )
      }
    </Loaded>
  );
}

export default function RosterPage(): ReactNode {
  const t = useVolunteeringTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('roster.title')} description={t('roster.description')} />
      <div className="shell grid grid-cols-1 gap-12 pt-8 pb-16">
        <MembersOnly>
          <PrivateOnly>
            <Rosters />
          </PrivateOnly>
        </MembersOnly>
      </div>
    </>
  );
}
