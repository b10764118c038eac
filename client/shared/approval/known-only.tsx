import { lazy, Suspense, type ReactNode } from 'react';
import { LoadingPage } from '#shared/ui/states.tsx';
import { useIsKnown } from './waiting-notice.tsx';

const WaitingState = lazy(() => import('./waiting-state.tsx'));

/** For a page about other members, inside `MembersOnly`. */
export function KnownOnly({ children, isCodeFirst }: { children: ReactNode; isCodeFirst?: boolean }): ReactNode {
  if (useIsKnown()) return children;
  return (
    <Suspense fallback={<LoadingPage />}>
      <WaitingState isCodeFirst={isCodeFirst} />
    </Suspense>
  );
}
