import type { ReactNode } from 'react';
import { useUnattendedGroupRequestsQuery } from '#generated/group-requests.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

export function UnattendedRequests(): ReactNode {
  const [{ data }, refetch] = useUnattendedGroupRequestsQuery();
  usePolling(refetch, 60);
  return <UnreadCount count={data?.groupUnattendedRequestCount} />;
}
