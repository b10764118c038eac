import type { ReactNode } from 'react';
import { InboxList } from './inbox-list.tsx';

export default function MeetingRequestsPage(): ReactNode {
  return <InboxList inbox="meetings" />;
}
