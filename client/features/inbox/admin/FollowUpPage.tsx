import type { ReactNode } from 'react';
import { OpenItem } from './open-item.tsx';

export default function FollowUpPage(): ReactNode {
  return <OpenItem inbox="followUps" />;
}
