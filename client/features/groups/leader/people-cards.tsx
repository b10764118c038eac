import { Ellipsis } from 'lucide-react';
import { useContext, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import {
  useGroupHandOverMutation,
  useGroupInvitationWithdrawMutation,
  type RosterEntryFragment,
  type LeaderViewFragment,
} from '#generated/group-leader.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { Roster, Waitlist } from '#shared/roster/roster.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton, ConfirmDialog } from '#shared/ui/confirm.tsx';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { groupPath } from '../wording.ts';
import { CARD_LIST, LeaderRow } from './leader-row.tsx';
import { ShareHistory } from './share-history.tsx';
import { useLeaderTexts } from './texts.ts';
import { IsStaff, useTools } from './tools.ts';

function Marks({ isLeader, isChild, hasAccount, isWaiting, wasRemoved }: RosterEntryFragment): ReactNode {
  const t = useLeaderTexts();
  return (
    <>
      {isLeader && <Badge tone="success">{t('roster.leader')}</Badge>}
      {isChild ? <Badge>{t('roster.child')}</Badge> : !hasAccount && <Badge>{t('roster.noAccount')}</Badge>}
      {isWaiting && <Badge>{t('roster.waiting')}</Badge>}
      {wasRemoved && <Badge tone="error">{t('requests.wasRemoved')}</Badge>}
    </>
  );
}

const marks = (entry: RosterEntryFragment): ReactNode => <Marks {...entry} />;

const noteOf = ({ note }: RosterEntryFragment): ReactNode =>
  note && <p className="border-accent border-l-2 pl-3 text-base whitespace-pre-line">{note}</p>;

export function RequestsCard({ requests, isFull }: Pick<LeaderViewFragment, 'requests' | 'isFull'>): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const { approve, remove } = useTools();
  if (requests.length === 0) return null;
  const answers = ({ id, name }: RosterEntryFragment): ReactNode => (
    <>
      <Button
        isSmall
        variant="primary"
        aria-label={t(isFull ? 'requests.waitlistNamed' : 'requests.approveNamed', { name })}
        onClick={() =>
          void act(
            approve({ id, joinsWaitlist: isFull }),
            t(isFull ? 'requests.waitlisted' : 'requests.approved', { name }),
          )
        }
      >
        {t(isFull ? 'requests.waitlist' : 'requests.approve')}
      </Button>
      <ConfirmButton
        isSmall
        aria-label={t('requests.declineNamed', { name })}
        title={t('requests.declineTitle', { name })}
        consequence={t('requests.declineConsequence')}
        confirmLabel={t('requests.decline')}
        onConfirm={() => act(remove({ id }), t('requests.declined'))}
      >
        {t('requests.decline')}
      </ConfirmButton>
    </>
  );
  return (
    <Card
      title={t('requests.title')}
      description={requests.some(({ isWaiting }) => isWaiting) ? t('requests.vouch') : undefined}
    >
      <div className="-mt-3">
        <Roster people={requests} marks={marks} details={noteOf} actions={answers} />
      </div>
    </Card>
  );
}

function EntryOptions({ entry, groupId }: { entry: RosterEntryFragment; groupId: string }): ReactNode {
  const t = useLeaderTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const isStaff = useContext(IsStaff);
  const { approve, setLeader, remove } = useTools();
  const [, handOver] = useGroupHandOverMutation();
  const [asking, ask] = useState<'handOver' | 'remove'>();
  const { id, name, isLeader, isChild, hasAccount, personId } = entry;
  const mayLead = !isChild && (isStaff || hasAccount);
  async function confirm(): Promise<void> {
    if (asking === 'remove') await act(remove({ id }), t('roster.removed', { name }));
    else if (await act(handOver({ id }), t('roster.handedOver', { name }))) await navigate(groupPath({ id: groupId }));
    ask(undefined);
  }
  return (
    <>
      <ForChanges>
        <Dropdown trigger={<Ellipsis />} className="icon-button" aria-label={t('roster.options', { name })}>
          {isStaff && personId && (
            <Link to={`/admin/members/${personId}`} className={`${DROPDOWN_ITEM} flex`}>
              {t('roster.record')}
            </Link>
          )}
          {entry.isWaiting && (
            <button
              type="button"
              className={`${DROPDOWN_ITEM} flex`}
              onClick={() => void act(approve({ id }), t('requests.approved', { name }))}
            >
              {t('roster.vouch')}
            </button>
          )}
          {(isLeader || mayLead) && (
            <button
              type="button"
              className={`${DROPDOWN_ITEM} flex`}
              onClick={() => void act(setLeader({ id, isLeader: !isLeader }), common('saved'))}
            >
              {t(isLeader ? 'roster.demote' : 'roster.promote')}
            </button>
          )}
          {!isStaff && !isLeader && mayLead && (
            <button type="button" className={`${DROPDOWN_ITEM} flex`} onClick={() => ask('handOver')}>
              {t('roster.handOver')}
            </button>
          )}
          <button type="button" className={`${DROPDOWN_ITEM} text-danger flex`} onClick={() => ask('remove')}>
            {t('roster.remove')}
          </button>
        </Dropdown>
      </ForChanges>
      {asking && (
        <ConfirmDialog
          title={t(`roster.${asking}Title`, { name })}
          consequence={t(`roster.${asking}Consequence`)}
          confirmLabel={t(`roster.${asking}`)}
          onConfirm={confirm}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

interface RosterProps extends Pick<LeaderViewFragment, 'roster' | 'waitlist'> {
  groupId: string;
  isClosed?: boolean;
  /** The buttons that bring people in. */
  children: ReactNode;
}

export function RosterCard({ roster, waitlist, groupId, isClosed, children }: RosterProps): ReactNode {
  const { remove } = useTools();
  const t = useLeaderTexts();
  return (
    <Card title={t('roster.title', { count: roster.length })}>
      {roster.length === 0 && <p className="text-soft pb-3">{t('roster.none')}</p>}
      <div className="-mt-3">
        <Roster
          people={roster}
          marks={marks}
          details={(entry) => entry.missesHistory && <ShareHistory entry={entry} />}
          actions={(entry) => !isClosed && <EntryOptions {...{ entry, groupId }} />}
        />
        {!isClosed && <Waitlist people={waitlist} details={noteOf} {...{ marks, remove }} />}
      </div>
      {!isClosed && <div className="mt-4 flex flex-wrap gap-2">{children}</div>}
    </Card>
  );
}

export function InvitationsCard({ invitations }: Pick<LeaderViewFragment, 'invitations'>): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const [, withdraw] = useGroupInvitationWithdrawMutation();
  if (invitations.length === 0) return null;
  return (
    <Card title={t('invite.waiting')}>
      <ul className={CARD_LIST}>
        {invitations.map(({ id, address }) => (
          <LeaderRow
            key={id}
            actions={
              <Button
                isSmall
                aria-label={t('invite.withdrawNamed', { address })}
                onClick={() => void act(withdraw({ id }), t('invite.withdrawn'))}
              >
                {t('invite.withdraw')}
              </Button>
            }
          >
            {formatPhone(address)}
          </LeaderRow>
        ))}
      </ul>
    </Card>
  );
}
