import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { LoadingScreen } from '#shared/ui/states.tsx';
import { useSession } from './session.tsx';

/** Sends anyone else to sign in, and back here afterwards. */
export function MembersOnly({ children }: { children: ReactNode }): ReactNode {
  const { status, failure } = useSession();
  const { pathname, search } = useLocation();
  // The layout says what failed, and offers Retry.
  if (status === 'loading') return !failure && <LoadingScreen />;
  return status === 'member' ? (
    children
  ) : (
    <Navigate replace to={`/auth?next=${encodeURIComponent(pathname + search)}`} />
  );
}
