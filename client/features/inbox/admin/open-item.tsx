import { ArrowLeft, Check, MailOpen, SearchX } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useInboxItemQuery, useInboxMarkReadMutation, useInboxUpdateMutation } from '#generated/inbox.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { Composer } from './composer.tsx';
import { FollowUpCard, useFollowUpForm } from './follow-up-card.tsx';
import type { Inbox } from './inbox-list.tsx';
import { ItemBadges } from './item-badges.tsx';
import { ItemFacts } from './item-facts.tsx';
import { MeetingCard } from './meeting-card.tsx';
import { useInboxTexts } from './texts.ts';
import { Thread } from './thread.tsx';

type Props = Omit<ComponentProps<typeof FollowUpCard>, 'form'> & { listPath: string };

function ItemActions({ item, listPath }: Props): ReactNode {
  const t = useInboxTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, mark] = useInboxMarkReadMutation();
  const [, update] = useInboxUpdateMutation();
  const { id, isUnread, lastHeardAt, status } = item;
  const isMeeting = item.kind === 'meeting';
  // Marks it read once for each new message, or it would undo "Mark unread".
  const readUpTo = useRef<string>(undefined);
  useEffect(() => {
    if (!isUnread || readUpTo.current === lastHeardAt) return;
    readUpTo.current = lastHeardAt;
    void mark({ id, isMeeting, isRead: true });
  }, [id, isMeeting, isUnread, lastHeardAt, mark]);

  async function markUnread(): Promise<void> {
    readUpTo.current = lastHeardAt;
    if (await act(mark({ id, isMeeting, isRead: false }))) await navigate(listPath);
  }
  async function finish(): Promise<void> {
    if (await act(update({ id, isMeeting, input: { status: 'done' } }), t('markedDone'))) await navigate(listPath);
  }
  return (
    <>
      {status !== 'done' && status !== 'spam' && (
        <Button isSmall onClick={() => void finish()}>
          <Check className="size-4.5" /> {t('markDone')}
        </Button>
      )}
      <Button isSmall variant="quiet" onClick={() => void markUnread()}>
        <MailOpen className="size-4.5" /> {t('markUnread')}
      </Button>
    </>
  );
}

function Item(props: Props): ReactNode {
  const t = useInboxTexts();
  const format = useFormat();
  const { item, assignees } = props;
  const followUp = useFollowUpForm(item);
  const description = `${t(`kind.${item.kind}`)} · ${format.instant(item.createdAt)}`;
  return (
    <AdminPage title={item.name} description={description} actions={<ItemActions {...props} />}>
      <p className="-mt-2">
        <ItemBadges item={item} />
      </p>
      {!item.person && <Notice>{t('heldAsSpam')}</Notice>}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 gap-5">
          <ItemFacts item={item} />
          {item.kind === 'meeting' && <MeetingCard item={item} />}
          <Card title={t('conversation')}>
            <Thread item={item} />
            <Composer item={item} hasOtherChanges={followUp.isDirty} />
          </Card>
        </div>
        <FollowUpCard item={item} assignees={assignees} form={followUp} />
      </div>
    </AdminPage>
  );
}

export function OpenItem({ inbox }: { inbox: Inbox }): ReactNode {
  const t = useInboxTexts();
  const { id = '' } = useParams();
  const cameFrom = useLocation().state as { listSearch?: string } | null;
  const listPath = `/admin/inbox/${inbox}${cameFrom?.listSearch ?? ''}`;
  const query = useInboxItemQuery({
    variables: { id, isMeeting: inbox === 'meetings' },
    requestPolicy: 'cache-and-network',
  });
  const [{ data }, refetch] = query;
  const thread = (data?.signUp ?? data?.meetingRequest)?.thread ?? [];
  const isSending = thread.some(({ delivery }) => delivery?.status === 'queued' || delivery?.status === 'sending');
  usePolling(refetch, isSending ? 2 : 15);
  return (
    <>
      <ButtonLink isSmall variant="quiet" to={listPath} className="mb-2 -ml-4">
        <ArrowLeft className="size-4.5" /> {t('backToList')}
      </ButtonLink>
      <Loaded query={query}>
        {({ signUp, meetingRequest, signUpAssignees, meetingRequestAssignees }) => {
          const item = signUp ?? meetingRequest;
          const assignees = signUpAssignees ?? meetingRequestAssignees ?? [];
          if (item) return <Item key={item.id} {...{ item, assignees, listPath }} />;
          return (
            <AdminPage title={t(`${inbox}.title`)} description={t(`${inbox}.description`)}>
              <EmptyState icon={SearchX} title={t('gone')} />
            </AdminPage>
          );
        }}
      </Loaded>
    </>
  );
}
