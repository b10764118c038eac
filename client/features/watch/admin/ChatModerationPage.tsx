import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminChatMessagesQuery } from '#generated/chat-moderation.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { ModeratedItem } from '#shared/moderation/moderated-item.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useLiveAdminTexts } from './texts.ts';
import { useChatPolicy } from './use-chat-policy.ts';

export default function ChatModerationPage(): ReactNode {
  const t = useLiveAdminTexts();
  const policyFor = useChatPolicy();
  const { page, get } = useListParams();
  const isReported = get('show') === 'reported';
  const choices = (['all', 'reported'] as const).map((value) => ({ value, label: t(`chat.${value}`) }));
  return (
    <ListPage
      title={t('chat.title')}
      description={t('chat.description')}
      actions={<ButtonLink to="/watch">{t('view')}</ButtonLink>}
      query={useAdminChatMessagesQuery({ variables: { ...page, isReported } })}
      isSearchable
      filters={[{ param: 'show', label: t('chat.show'), choices }]}
      empty={{
        icon: MessagesSquare,
        title: t('chat.none'),
        description: t(isReported ? 'chat.noReports' : 'chat.noneHint'),
      }}
    >
      {(messages) => (
        <ul className="grid grid-cols-1 gap-4">
          {messages.map(({ id, isHidden, ...message }) => (
            <ModeratedItem
              key={id}
              item={{ ...message, state: !message.words ? 'withdrawn' : isHidden ? 'removed' : 'shown' }}
              policy={policyFor(id)}
            />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
