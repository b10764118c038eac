import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Skeleton } from '#shared/ui/states.tsx';

const SignInStep = lazy(() => import('#shared/step-up/sign-in-step.tsx'));

export type FinishSignIn = (answer: {
  accessToken: string | null;
  needsPassword?: boolean | null;
  requiresTwoFactor?: boolean | null;
}) => void;

/** Keeps the answer of a sign-in from `onSignedIn` until any second factor is given. While `secondStep` is set, show it. */
export function useSecondStep(onSignedIn: FinishSignIn): { finish: FinishSignIn; secondStep: ReactNode } {
  const [waiting, setWaiting] = useState<Parameters<FinishSignIn>[0]>();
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
          onBack={() => setWaiting(undefined)}
        />
      </Suspense>
    ),
  };
}
