import { lazy, Suspense, type ReactNode } from 'react';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { Skeleton } from '#shared/ui/states.tsx';
import type { FinishSignIn } from './pending-sign-in.ts';

const SignInStep = lazy(() => import('#shared/step-up/sign-in-step.tsx'));

/**
 * Keeps the answer of a sign-in from `onSignedIn` until any second factor is given. While `secondStep` is set, show it.
 * By `onStartAgain` the link or code that led here is spent, so it must lead to a new one.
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
