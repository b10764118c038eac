import { Merge, Pencil, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { usePersonProfileQuery, type ProfileFragment } from '#generated/person-profile.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { FactList } from '#shared/admin/fact-list.tsx';
import { Panels } from '#shared/admin/panels.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { MergeDialog } from '../editing/merge-dialog.tsx';
import { DeletePersonButton, EditPersonDialog } from '../editing/person-dialogs.tsx';
import { PersonPicker } from '../editing/pickers.tsx';
import { usePeopleTexts } from '../texts.ts';
import { AccountsCard } from './accounts-card.tsx';
import { ConsentCard } from './consent-card.tsx';
import { CustomValuesCard } from './custom-values-card.tsx';
import { DuplicatesNotice } from './duplicates-notice.tsx';
import { usePersonFacts } from './facts.tsx';
import { MedicalCard, ScreeningCard } from './guarded-cards.tsx';
import { HouseholdCard } from './household-card.tsx';
import { MilestonesCard } from './milestones-card.tsx';
import { NotesCard } from './notes-card.tsx';
import { Portrait } from './portrait.tsx';
import { TimelineCard } from './timeline-card.tsx';

function Profile({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const { can } = useAdmin();
  const { contacts, particulars } = usePersonFacts(person);
  const [open, setOpen] = useState<'edit' | 'pick' | { id: string }>();
  const close = (): void => setOpen(undefined);
  const edit = (
    <Button variant="primary" onClick={() => setOpen('edit')}>
      <Pencil className="size-5" /> {common('edit')}
    </Button>
  );
  const description = [
    person.isOrganization ? t('organization') : t(`statuses.${person.status}`),
    person.household?.name !== person.name && person.household?.name,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <AdminPage title={person.name} description={description} actions={edit}>
      {person.status === 'deceased' && <Notice>{t('deceasedNotice')}</Notice>}
      <DuplicatesNotice person={person} onMerge={setOpen} />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="grid grid-cols-1 gap-5">
          <Card title={t('details')}>
            <div className="flex flex-wrap justify-center gap-6">
              <Portrait person={person} />
              <div className="min-w-0 flex-[1_1_13rem]">
                <FactList facts={contacts} />
              </div>
              <FactList facts={particulars} />
            </div>
          </Card>
          <CustomValuesCard person={person} />
          <NotesCard personId={person.id} />
          {!person.isOrganization && (
            <>
              <MilestonesCard person={person} />
              {can('admin:medical') && <MedicalCard id={person.id} />}
              {can('admin:screening') && <ScreeningCard id={person.id} />}
            </>
          )}
          <TimelineCard entries={person.timeline} />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <HouseholdCard person={person} />
          <Panels personId={person.id} />
          <ConsentCard person={person} />
          <AccountsCard person={person} />
        </div>
      </div>
      <div className="flex flex-wrap justify-between gap-3">
        <Button isSmall onClick={() => setOpen('pick')}>
          <Merge className="size-4" /> {t('merge.pick')}
        </Button>
        <DeletePersonButton person={person} />
      </div>
      {open === 'edit' && <EditPersonDialog person={person} onClose={close} />}
      {open === 'pick' && (
        <PersonPicker title={t('merge.pick')} except={[person.id]} onPick={setOpen} onClose={close} />
      )}
      {typeof open === 'object' && <MergeDialog personId={person.id} otherId={open.id} onClose={close} />}
    </AdminPage>
  );
}

function Gone(): ReactNode {
  const t = usePeopleTexts();
  return (
    <AdminPage title={t('gone.title')} description={t('gone.description')}>
      <EmptyState icon={UserX} title={t('gone.hint')}>
        <ButtonLink to="/admin/members">{t('gone.back')}</ButtonLink>
      </EmptyState>
    </AdminPage>
  );
}

function PersonById({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={usePersonProfileQuery({ variables: { id } })}>
      {({ person }) => (person ? <Profile person={person} /> : <Gone />)}
    </Loaded>
  );
}

export default function PersonPage(): ReactNode {
  const { id = '' } = useParams();
  // The key keeps one person's details and drafts from lingering on the next one's page.
  return <PersonById key={id} id={id} />;
}
