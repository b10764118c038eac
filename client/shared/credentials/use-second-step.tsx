import { lazy, Suspense, type ReactNode } from 'react';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { Skeleton } from '#shared/ui/states.tsx';
import type { FinishSignIn, SignInAnswer } from './pending-sign-in.ts';

const SignInStep = lazy(() => import('#shared/step-up/sign-in-step.tsx'));
const WhoStep = lazy(() => import('./who-step.tsx'));

/**
 * Delays `onSignedIn` until she has said who she is and given any second factor. Show `secondStep` while it is set.
 * `onStartAgain` must request a new link or code, since the first may be spent.
 */
export function useSecondStep(
  onSignedIn: FinishSignIn,
  onStartAgain: () => void,
): { finish: FinishSignIn; secondStep: ReactNode } {
  const [waiting, setWaiting] = useHistoryState<SignInAnswer>('unfinishedSignIn');
  function finish(answer: SignInAnswer): void {
    const isDone = answer.accessToken && !answer.requiresTwoFactor;
    setWaiting(isDone ? undefined : answer);
    if (isDone) onSignedIn(answer);
  }
  function startAgain(): void {
    setWaiting(undefined);
    onStartAgain();
  }
  return {
    finish,
    secondStep: waiting && (
      <Suspense fallback={<Skeleton />}>
        {waiting.accessToken ? (
          <SignInStep
            token={waiting.accessToken}
            onProved={() => finish({ ...waiting, requiresTwoFactor: false })}
            onBack={startAgain}
          />
        ) : (
          <WhoStep answer={waiting} onAnswer={finish} onBack={startAgain} />
        )}
      </Suspense>
    ),
  };
}
