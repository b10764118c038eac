import type { ReactNode } from 'react';
import { useUnreadMeetingsQuery, useUnreadSignUpsQuery } from '#generated/inbox-unread.ts';
import { UnreadCount } from '#shared/admin/unread-count.tsx';
import { usePolling } from '#shared/api/use-polling.ts';

const EVERY_SECONDS = 60;

export function UnreadSignUps(): ReactNode {
  const [{ data }, refetch] = useUnreadSignUpsQuery();
  usePolling(refetch, EVERY_SECONDS);
  return <UnreadCount count={data?.signUpUnreadCount} />;
}

export function UnreadMeetings(): ReactNode {
  const [{ data }, refetch] = useUnreadMeetingsQuery();
  usePolling(refetch, EVERY_SECONDS);
  return <UnreadCount count={data?.meetingRequestUnreadCount} />;
}
