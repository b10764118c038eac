import type { ReactNode } from 'react';
import { useWaitingPrayersQuery } from '#generated/prayers-waiting.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

export function WaitingPrayers(): ReactNode {
  const [{ data }, refetch] = useWaitingPrayersQuery();
  usePolling(refetch, 60);
  return <UnreadCount count={data?.prayerWaitingCount} />;
}
