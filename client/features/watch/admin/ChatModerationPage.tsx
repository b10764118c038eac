import { MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useAdminChatMessagesQuery,
  useAdminChatMutesQuery,
  useChatMuteLiftMutation,
  type AdminChatMessagesQuery,
} from '#generated/chat-moderation.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { ModerationChoices, type Moderated } from './moderation-choices.tsx';
import { useLiveAdminTexts } from './texts.ts';

function Mutes(): ReactNode {
  const t = useLiveAdminTexts();
  const format = useFormat();
  const act = useAction();
  const [, lift] = useChatMuteLiftMutation();
  return (
    <Loaded query={useAdminChatMutesQuery()} placeholder={null}>
      {({ chatMutes: mutes }) =>
        mutes.length > 0 && (
          <Card title={t('chat.mutes')}>
            <ul className="grid grid-cols-1 gap-3">
              {mutes.map(({ id, until, member: { name } }) => (
                <li key={id} className="flex flex-wrap items-center justify-between gap-2">
                  <p>
                    <strong className="block font-semibold">{name}</strong>
                    <span className="text-soft">
                      {until ? t('chat.until', { when: format.instant(until) }) : t('chat.untilLifted')}
                    </span>
                  </p>
                  <Button
                    isSmall
                    aria-label={`${t('chat.lift')}: ${name}`}
                    onClick={() => void act(lift({ id }), t('chat.lifted'))}
                  >
                    {t('chat.lift')}
                  </Button>
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}

export default function ChatModerationPage(): ReactNode {
  const t = useLiveAdminTexts();
  const format = useFormat();
  const query = useAdminChatMessagesQuery({ variables: useListParams().page });
  const [atIssue, setAtIssue] = useState<Moderated>();
  const close = (): void => setAtIssue(undefined);
  const columns: Column<AdminChatMessagesQuery['adminChatMessages']['nodes'][number]>[] = [
    {
      title: t('chat.message'),
      cell: ({ text, isHidden }) => (
        <>
          {text} {isHidden && <Badge tone="error">{t('chat.isHidden')}</Badge>}
        </>
      ),
    },
    { title: t('chat.author'), cell: ({ author }) => author.name },
    { title: t('chat.sent'), cell: ({ createdAt }) => format.instant(createdAt) },
    {
      cell: (message) => (
        <Button
          isSmall
          aria-haspopup="dialog"
          onClick={() => setAtIssue({ ...message, authorName: message.author.name })}
        >
          {t('chat.moderate')}
        </Button>
      ),
    },
  ];
  return (
    <AdminPage
      title={t('chat.title')}
      description={t('chat.description')}
      actions={<ButtonLink to="/watch">{t('view')}</ButtonLink>}
    >
      <Mutes />
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ adminChatMessages }) => adminChatMessages}
        empty={{ icon: MessagesSquare, title: t('chat.none'), description: t('chat.noneHint') }}
      >
        {(rows) => <Table {...{ rows, columns }} />}
      </PagedList>
      {atIssue && (
        <Dialog title={t('chat.from', { name: atIssue.authorName })} onClose={close}>
          <ModerationChoices message={atIssue} onClose={close} />
        </Dialog>
      )}
    </AdminPage>
  );
}
