import type { ReactNode } from 'react';
import { useChatQueueCountQuery } from '#generated/chat-queue-count.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

export function WaitingChatReports(): ReactNode {
  const [{ data }, refetch] = useChatQueueCountQuery();
  usePolling(refetch, 60);
  return <UnreadCount count={data?.adminChatMessages.totalCount} />;
}
