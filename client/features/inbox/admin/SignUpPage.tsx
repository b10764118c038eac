import type { ReactNode } from 'react';
import { OpenItem } from './open-item.tsx';

export default function SignUpPage(): ReactNode {
  return <OpenItem inbox="signUps" />;
}
