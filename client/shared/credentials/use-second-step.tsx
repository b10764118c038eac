import { lazy, Suspense, type ReactNode } from 'react';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { Skeleton } from '#shared/ui/states.tsx';
import type { FinishSignIn } from './pending-sign-in.ts';

const SignInStep = lazy(() => import('#shared/step-up/sign-in-step.tsx'));

/**
 * Delays `onSignedIn` until any second factor is given. Show `secondStep` while it is set. `onStartAgain` must request
 * a new link or code, since the first is spent.
 */
export function useSecondStep(
  onSignedIn: FinishSignIn,
  onStartAgain: () => void,
): { finish: FinishSignIn; secondStep: ReactNode } {
  const [waiting, setWaiting] = useHistoryState<Parameters<FinishSignIn>[0]>('unfinishedSignIn');
  return {
    finish: (answer) => (answer.requiresTwoFactor ? setWaiting(answer) : onSignedIn(answer)),
    secondStep: waiting?.accessToken && (
      <Suspense fallback={<Skeleton />}>
        <SignInStep
          token={waiting.accessToken}
          onProved={() => {
            setWaiting(undefined);
            onSignedIn(waiting);
          }}
          onBack={() => {
            setWaiting(undefined);
            onStartAgain();
          }}
        />
      </Suspense>
    ),
  };
}
