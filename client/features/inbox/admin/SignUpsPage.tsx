import type { ReactNode } from 'react';
import { InboxList } from './inbox-list.tsx';

export default function SignUpsPage(): ReactNode {
  return <InboxList inbox="signUps" />;
}
