import type { ReactNode } from 'react';
import { useNewOrderCountQuery } from '#generated/store-badge.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

export function NewOrders(): ReactNode {
  const [{ data }, refetch] = useNewOrderCountQuery();
  usePolling(refetch, 60);
  return <UnreadCount count={data?.newOrderCount} />;
}
