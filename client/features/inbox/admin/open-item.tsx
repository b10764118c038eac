import { ArrowLeft, Check, MailOpen, Pencil, SearchX } from 'lucide-react';
import { use, useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useInboxItemQuery, useInboxMarkReadMutation } from '#generated/inbox.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { useFormat } from '#shared/format.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import type { Assignee } from './assignees.ts';
import { Composer } from './composer.tsx';
import { FollowUpCard, useFollowUpForm } from './follow-up-card.tsx';
import { FollowUpEditor } from './follow-up-editor.tsx';
import { fieldsOf, INBOXES, inboxOf, useItemUpdate, type Inbox } from './inboxes.ts';
import { ItemBadges } from './item-badges.tsx';
import { ItemFacts } from './item-facts.tsx';
import { MeetingCard } from './meeting-card.tsx';
import { useInboxTexts } from './texts.ts';
import { Thread } from './thread.tsx';

type Props = Omit<ComponentProps<typeof FollowUpCard>, 'form'> & { pastors: Assignee[]; listPath: string };

function ItemActions({ item, pastors, listPath }: Props): ReactNode {
  const t = useInboxTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, mark] = useInboxMarkReadMutation();
  const update = useItemUpdate();
  const { id, isUnread, lastHeardAt, status } = item;
  const inbox = inboxOf(item);
  const isReadOnly = use(ReadOnly);
  // Marks it read once for each new message, or it would undo "Mark unread".
  const readUpTo = useRef<string>(undefined);
  useEffect(() => {
    if (isReadOnly || !isUnread || readUpTo.current === lastHeardAt) return;
    readUpTo.current = lastHeardAt;
    void mark({ id, ...fieldsOf(inbox), isRead: true });
  }, [id, inbox, isReadOnly, isUnread, lastHeardAt, mark]);

  async function markUnread(): Promise<void> {
    readUpTo.current = lastHeardAt;
    if (await act(mark({ id, ...fieldsOf(inbox), isRead: false }))) await navigate(listPath);
  }
  async function finish(): Promise<void> {
    if (await act(update(inbox, { id, input: { status: 'done' } }), t('markedDone'))) await navigate(listPath);
  }
  return (
    <>
      {status !== 'done' && status !== 'spam' && (
        <Button isSmall onClick={() => void finish()}>
          <Check className="size-4.5" /> {t('markDone')}
        </Button>
      )}
      {inbox === 'followUps' && (
        <DialogButton isSmall dialog={(onClose) => <FollowUpEditor {...{ item, pastors, listPath, onClose }} />}>
          <Pencil className="size-4.5" /> {common('edit')}
        </DialogButton>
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
  const names = useFollowUpTexts();
  const isReadOnly = use(ReadOnly);
  const description = `${names(`kind.${item.kind}`)} · ${format.instant(item.createdAt)}`;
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
          {(!isReadOnly || item.thread.length > 0) && (
            <Card title={t('conversation')}>
              <Thread item={item} />
              {!isReadOnly && <Composer item={item} hasOtherChanges={followUp.isDirty} />}
            </Card>
          )}
        </div>
        <FollowUpCard item={item} assignees={assignees} form={followUp} />
      </div>
    </AdminPage>
  );
}

export function OpenItem({ inbox }: { inbox: Inbox }): ReactNode {
  const t = useInboxTexts();
  const { id = '' } = useParams();
  const cameFrom = useLocation().state as { listPath?: string; listSearch?: string } | null;
  const listPath = `${cameFrom?.listPath ?? INBOXES[inbox].path}${cameFrom?.listSearch ?? ''}`;
  const query = useInboxItemQuery({
    variables: { id, ...fieldsOf(inbox) },
    requestPolicy: 'cache-and-network',
  });
  const [{ data }, refetch] = query;
  const item = data?.signUp ?? data?.meetingRequest ?? data?.followUp;
  const thread = item?.thread ?? [];
  const isSending = thread.some(({ delivery }) => delivery?.status === 'queued' || delivery?.status === 'sending');
  usePolling(refetch, isSending ? 2 : 15);
  return (
    <>
      <ButtonLink isSmall variant="quiet" to={listPath} className="mb-2 -ml-4">
        <ArrowLeft className="size-4.5" /> {t('backToList')}
      </ButtonLink>
      <Loaded query={query}>
        {({ signUpAssignees, meetingRequestAssignees, followUpAssignees = [], pastors = [] }) => {
          const assignees =
            signUpAssignees ?? meetingRequestAssignees ?? (item?.isConfidential ? pastors : followUpAssignees);
          if (item) return <Item key={item.id} {...{ item, assignees, pastors, listPath }} />;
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
