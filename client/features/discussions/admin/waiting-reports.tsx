import type { ReactNode } from 'react';
import { useDiscussionQueueCountQuery } from '#generated/discussion-queue-count.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

export function WaitingReports(): ReactNode {
  const [{ data }, refetch] = useDiscussionQueueCountQuery();
  usePolling(refetch, 60);
  return <UnreadCount count={data?.discussionQueue.totalCount} />;
}
