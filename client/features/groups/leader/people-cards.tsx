import { Ellipsis } from 'lucide-react';
import { useContext, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import {
  useGroupHandOverMutation,
  useGroupInvitationWithdrawMutation,
  type DeskEntryFragment,
  type DeskFragment,
} from '#generated/group-desk.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton, ConfirmDialog } from '#shared/ui/confirm.tsx';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { groupPath } from '../wording.ts';
import { DESK_LIST, LeaderRow } from './leader-row.tsx';
import { ShareHistory } from './share-history.tsx';
import { useLeaderTexts } from './texts.ts';
import { IsStaff, useTools } from './tools.ts';

const CONTACT = 'tap text-soft underline underline-offset-4';

function Who({ entry }: { entry: DeskEntryFragment }): ReactNode {
  const t = useLeaderTexts();
  const { phone, email, isLeader, isChild, hasAccount, isWaiting, wasRemoved } = entry;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-semibold">
          <MemberName {...entry} />
        </span>
        {isLeader && <Badge tone="success">{t('roster.leader')}</Badge>}
        {isChild ? <Badge>{t('roster.child')}</Badge> : !hasAccount && <Badge>{t('roster.noAccount')}</Badge>}
        {isWaiting && <Badge>{t('roster.waiting')}</Badge>}
        {wasRemoved && <Badge tone="error">{t('requests.wasRemoved')}</Badge>}
      </p>
      <p className="flex flex-wrap gap-x-5 text-base empty:hidden">
        {phone && (
          <a href={`tel:${phone}`} className={CONTACT}>
            {formatPhone(phone)}
          </a>
        )}
        {email && (
          <a href={`mailto:${email}`} className={CONTACT}>
            {isWaiting ? <span className="min-w-0">{email}</span> : t('roster.email')}
          </a>
        )}
      </p>
    </>
  );
}

export function RequestsCard({ requests }: Pick<DeskFragment, 'requests'>): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const { approve, remove } = useTools();
  if (requests.length === 0) return null;
  const answers = ({ id, name }: DeskEntryFragment): ReactNode => (
    <>
      <Button
        isSmall
        variant="primary"
        aria-label={t('requests.approveNamed', { name })}
        onClick={() => void act(approve({ id }), t('requests.approved', { name }))}
      >
        {t('requests.approve')}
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
      <ul className={DESK_LIST}>
        {requests.map((entry) => (
          <LeaderRow key={entry.id} actions={answers(entry)}>
            <Who entry={entry} />
            <p className="border-accent border-l-2 pl-3 text-base whitespace-pre-line empty:hidden">{entry.note}</p>
          </LeaderRow>
        ))}
      </ul>
    </Card>
  );
}

function EntryOptions({ entry, groupId }: { entry: DeskEntryFragment; groupId: string }): ReactNode {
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

interface RosterProps extends Pick<DeskFragment, 'roster'> {
  groupId: string;
  isClosed?: boolean;
  /** The buttons that bring people in. */
  children: ReactNode;
}

export function RosterCard({ roster, groupId, isClosed, children }: RosterProps): ReactNode {
  const t = useLeaderTexts();
  return (
    <Card title={t('roster.title', { count: roster.length })}>
      {roster.length === 0 && <p className="text-soft pb-3">{t('roster.none')}</p>}
      <ul className={DESK_LIST}>
        {roster.map((entry) => (
          <li key={entry.id} className="flex items-start justify-between gap-2 py-1.5">
            <div className="min-w-0 pt-2.5 leading-snug">
              <Who entry={entry} />
              {entry.missesHistory && <ShareHistory entry={entry} />}
            </div>
            {!isClosed && <EntryOptions {...{ entry, groupId }} />}
          </li>
        ))}
      </ul>
      {!isClosed && <div className="mt-4 flex flex-wrap gap-2">{children}</div>}
    </Card>
  );
}

export function InvitationsCard({ invitations }: Pick<DeskFragment, 'invitations'>): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const [, withdraw] = useGroupInvitationWithdrawMutation();
  if (invitations.length === 0) return null;
  return (
    <Card title={t('invite.waiting')}>
      <ul className={DESK_LIST}>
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
