import { BookOpen, Clock, LockKeyhole, MailPlus, Send, UserRoundPlus, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useLedGroupQuery } from '#generated/group-leader.ts';
import { GroupChangedDocument } from '#generated/group-member.ts';
import { useLive } from '#shared/api/use-live.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState, Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { groupPath, useWording } from '../wording.ts';
import { AttendanceCard } from './attendance-card.tsx';
import { LEADER_DIALOGS, type LedGroup } from './leader-dialogs.tsx';
import { MeetingsCard } from './meetings-card.tsx';
import { InvitationsCard, RequestsCard, RosterCard } from './people-cards.tsx';
import { useLeaderTexts } from './texts.ts';

type Task = keyof typeof LEADER_DIALOGS;

const COLUMN = 'grid grid-cols-1 gap-5';

function LeaderView({ group, leaderView }: LedGroup): ReactNode {
  const t = useLeaderTexts();
  const [task, begin] = useState<Task>();
  const TaskDialog = task && LEADER_DIALOGS[task];
  const opener = (name: Task, Icon: LucideIcon): ReactNode => (
    <Button isSmall aria-haspopup="dialog" onClick={() => begin(name)}>
      <Icon className="size-5" /> {t(`${name}.open`)}
    </Button>
  );
  return (
    <>
      <div className="my-5 flex flex-wrap gap-2">
        {opener('message', Send)}
        {opener('guide', BookOpen)}
      </div>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className={COLUMN}>
          <RequestsCard {...leaderView} />
          <AttendanceCard {...leaderView} />
          <MeetingsCard group={group} leaderView={leaderView}>
            {opener('usual', Clock)}
          </MeetingsCard>
        </div>
        <div className={COLUMN}>
          <RosterCard {...leaderView} groupId={group.id}>
            {opener('invite', MailPlus)}
            {opener('newcomer', UserRoundPlus)}
          </RosterCard>
          <InvitationsCard invitations={leaderView.invitations} />
        </div>
      </div>
      {TaskDialog && <TaskDialog {...{ group, leaderView }} onClose={() => begin(undefined)} />}
    </>
  );
}

function LedGroupPage(): ReactNode {
  const t = useLeaderTexts();
  const wording = useWording();
  const { id = '' } = useParams();
  const { after, before } = useListParams().page;
  const query = useLedGroupQuery({ variables: { id, after, before } });
  useLive(GroupChangedDocument, { variables: { id }, catchUp: () => query[1]({ requestPolicy: 'network-only' }) });
  return (
    <Loaded query={query} placeholder={<LoadingPage />}>
      {({ group }) =>
        group ? (
          <div className="shell pt-6 pb-20">
            <PageMeta isUnlisted title={t('title', { name: group.name })} description={t('description')} />
            <h1 className="text-title">{group.name}</h1>
            <p className="text-soft mt-2">{wording.schedule(group)}</p>
            <p className="text-soft text-base">{wording.entry(group)}</p>
            <Link to={groupPath(group)} className="link tap text-base">
              {t('toGroup')}
            </Link>
            {group.leaderView ? (
              <LeaderView group={group} leaderView={group.leaderView} />
            ) : (
              <EmptyState icon={LockKeyhole} title={t('notLeader')} description={t('notLeaderHint')} />
            )}
          </div>
        ) : (
          <NotFoundPage />
        )
      }
    </Loaded>
  );
}

export default function LeadGroupPage(): ReactNode {
  const t = useLeaderTexts();
  return (
    <>
      <PageMeta isUnlisted title={t('untitled')} description={t('description')} />
      <MembersOnly>
        <PrivateOnly className="shell pt-8 pb-20">
          <LedGroupPage />
        </PrivateOnly>
      </MembersOnly>
    </>
  );
}
