import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useAdminGroupQuery, useGroupArchiveMutation, type EditableGroupFragment } from '#generated/admin-groups.ts';
import { useAdminGroupRosterQuery, type LeaderViewFragment } from '#generated/group-leader.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { AttendanceCard } from '../leader/attendance-card.tsx';
import { MeetingsCard } from '../leader/meetings-card.tsx';
import { RequestsCard, RosterCard } from '../leader/people-cards.tsx';
import { IsStaff } from '../leader/tools.ts';
import { useGroupTexts } from '../texts.ts';
import { useWording } from '../wording.ts';
import { AddPerson } from './add-person.tsx';
import { GroupEditor } from './group-editor.tsx';
import { useGroupAdminTexts } from './texts.ts';

const COLUMN = 'grid grid-cols-1 gap-5';

function AdminGroup({
  group,
  leaderView,
}: {
  group: EditableGroupFragment;
  leaderView: LeaderViewFragment;
}): ReactNode {
  const t = useGroupAdminTexts();
  const { id, isArchived } = group;
  const isLed = leaderView.roster.some(({ isLeader, hasAccount }) => isLeader && hasAccount);
  return (
    <IsStaff value>
      {(isArchived || !isLed) && <Notice>{t(isArchived ? 'isArchived' : 'noLeaderHint')}</Notice>}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <div className={COLUMN}>
          {!isArchived && <RequestsCard {...leaderView} />}
          <RosterCard {...leaderView} groupId={id} isClosed={isArchived}>
            <AddPerson groupId={id} isFull={leaderView.isFull} />
          </RosterCard>
        </div>
        <div className={COLUMN}>
          {!isArchived && <MeetingsCard group={group} leaderView={leaderView} />}
          <AttendanceCard {...leaderView} isClosed={isArchived} />
        </div>
      </div>
    </IsStaff>
  );
}

function ManagedGroup({ group }: { group: EditableGroupFragment }): ReactNode {
  const t = useGroupAdminTexts();
  const words = useGroupTexts();
  const common = useCommonTexts();
  const act = useAction();
  const wording = useWording();
  const name = useInLanguage()(group.name);
  const [openId, open] = useOpenItem();
  const [, archive] = useGroupArchiveMutation();
  const { id, isArchived } = group;
  const { after, before } = useListParams().page;
  const query = useAdminGroupRosterQuery({ variables: { id, after, before } });
  const toggle = (): Promise<unknown> => act(archive({ id, isArchived: !isArchived }), common('saved'));
  const actions = (
    <>
      {isArchived ? (
        <Button onClick={() => void toggle()}>{t('reopen')}</Button>
      ) : (
        <ConfirmButton
          title={t('archiveTitle', { name })}
          consequence={t('archiveConsequence')}
          confirmLabel={t('archive')}
          onConfirm={toggle}
        >
          {t('archive')}
        </ConfirmButton>
      )}
      <Button aria-haspopup="dialog" onClick={() => open(id)}>
        {t('edit')}
      </Button>
    </>
  );
  const facts = [wording.schedule(group), words(`language.${group.language}`), words(`admission.${group.admission}`)];
  return (
    <AdminPage title={name} description={facts.join(' · ')} actions={actions}>
      <Loaded query={query}>
        {({ adminGroup }) => adminGroup && <AdminGroup group={group} leaderView={adminGroup.leaderView} />}
      </Loaded>
      {openId && <GroupEditor item={group} onClose={() => open(null)} />}
    </AdminPage>
  );
}

export default function AdminGroupPage(): ReactNode {
  const t = useGroupAdminTexts();
  const { id = '' } = useParams();
  return (
    <Loaded query={useAdminGroupQuery({ variables: { id } })}>
      {({ adminGroup }) =>
        adminGroup ? (
          <ManagedGroup group={adminGroup} />
        ) : (
          <AdminPage title={t('missing')} description={t('missingHint')}>
            <ButtonLink to="/admin/groups" className="justify-self-start">
              {t('all')}
            </ButtonLink>
          </AdminPage>
        )
      }
    </Loaded>
  );
}
