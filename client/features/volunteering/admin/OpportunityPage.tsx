import { CalendarPlus, Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  useAdminOpportunityQuery,
  useVolunteerAddMutation,
  useVolunteerRemoveMutation,
  type AdminOpportunityQuery,
} from '#generated/admin-volunteering.ts';
import type { RosterShiftFragment } from '#generated/volunteer-roster.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { AddDialog } from '#shared/roster/add-dialog.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { ROSTER_GRID, ShiftRoster } from '../components/shift-roster.tsx';
import { OpportunityEditor } from './opportunity-editor.tsx';
import { ShiftDialog } from './shift-dialog.tsx';
import { useVolunteeringAdminTexts } from './texts.ts';

type Opportunity = NonNullable<AdminOpportunityQuery['adminVolunteerOpportunity']>;

function Shifts({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const t = useVolunteeringAdminTexts();
  const common = useCommonTexts();
  const inLanguage = useInLanguage();
  const [, add] = useVolunteerAddMutation();
  const [, remove] = useVolunteerRemoveMutation();
  const [openItem, open] = useOpenItem();
  const [editing, setEditing] = useState<{ shift?: RosterShiftFragment }>();
  const [addingId, setAddingId] = useState<string>();
  const { id, title, coordinator, shifts, pastShifts } = opportunity;
  const edited = shifts.find((shift) => shift.id === editing?.shift?.id) ?? editing?.shift;
  const addingTo = shifts.find((shift) => shift.id === addingId);
  const actions = (
    <div className="flex flex-wrap gap-2 print:hidden">
      <Button onlyLooks onClick={() => window.print()}>
        {t('print')}
      </Button>
      <Button onClick={() => open('details')}>{t('editDetails')}</Button>
      <Button variant="primary" onClick={() => setEditing({})}>
        <Plus className="size-5" />
        {t('shift.add')}
      </Button>
    </div>
  );
  return (
    <AdminPage
      title={inLanguage(title)}
      description={
        coordinator ? t('coordinatedBy', { name: coordinator.fullName ?? coordinator.address }) : t('uncoordinated')
      }
      actions={actions}
    >
      <PublishingBadges item={opportunity} />
      {shifts.length === 0 && (
        <EmptyState icon={CalendarPlus} title={t('shift.emptyTitle')} description={t('shift.emptyDescription')} />
      )}
      <ul className={`${ROSTER_GRID} empty:hidden`}>
        {shifts.map((shift) => (
          <ShiftRoster key={shift.id} shift={shift} remove={remove} mayConfirm>
            <Button isSmall onClick={() => setAddingId(shift.id)}>
              {t('addVolunteer')}
            </Button>
            <Button isSmall variant="quiet" onClick={() => setEditing({ shift })}>
              {common('edit')}
            </Button>
          </ShiftRoster>
        ))}
      </ul>
      {pastShifts.nodes.length > 0 && (
        <section className="print:hidden">
          <h2 className="mt-4 mb-3 text-xl">{t('shift.past')}</h2>
          <ul className={ROSTER_GRID}>
            {pastShifts.nodes.map((shift) => (
              <ShiftRoster key={shift.id} shift={shift} />
            ))}
          </ul>
          <Pager pageInfo={pastShifts.pageInfo} />
        </section>
      )}
      {openItem && <OpportunityEditor item={opportunity} onClose={() => open(null)} />}
      {editing && <ShiftDialog opportunityId={id} shift={edited} onClose={() => setEditing(undefined)} />}
      {addingTo && (
        <AddDialog
          placesLeft={Math.max(0, addingTo.places - (addingTo.volunteers?.length ?? 0))}
          send={(input) => add({ shiftId: addingTo.id, input })}
          onClose={() => setAddingId(undefined)}
        >
          {coordinator && <p className="text-soft text-base">{t('coordinatorSees')}</p>}
        </AddDialog>
      )}
    </AdminPage>
  );
}

export default function OpportunityPage(): ReactNode {
  const t = useVolunteeringAdminTexts();
  const { id = '' } = useParams();
  const { after, before } = useListParams().page;
  const query = useAdminOpportunityQuery({ variables: { id, after, before } });
  const opportunity = useLastKnown(id, query[0].data?.adminVolunteerOpportunity);
  return (
    <Loaded query={query}>
      {() =>
        opportunity ? (
          <Shifts opportunity={opportunity} />
        ) : (
          <AdminPage title={t('title')} description={t('description')}>
            <EmptyState icon={SearchX} title={t('gone')} />
          </AdminPage>
        )
      }
    </Loaded>
  );
}
