import { lazy, Suspense, type ReactNode } from 'react';
import { useSession } from '#shared/session/session.tsx';

const WaitingLine = lazy(() => import('./waiting-line.tsx'));

export const useIsKnown = (): boolean => useSession().viewer?.approvalStatus === 'known';

/** For a page that shows less until the church knows the member. Guests and known members see nothing. */
export function WaitingNotice({ className }: { className?: string }): ReactNode {
  const status = useSession().viewer?.approvalStatus;
  if (!status || status === 'known') return null;
  return (
    <Suspense>
      <WaitingLine {...{ status, className }} />
    </Suspense>
  );
}
