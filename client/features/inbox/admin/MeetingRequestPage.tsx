import type { ReactNode } from 'react';
import { OpenItem } from './open-item.tsx';

export default function MeetingRequestPage(): ReactNode {
  return <OpenItem inbox="meetings" />;
}
