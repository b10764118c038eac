import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';

const StepUpDialog = lazy(() => import('./step-up-dialog.tsx'));

const NEEDED = 'SECOND_FACTOR_NEEDED';

function needsSecondFactor({ data, error }: MutationAnswer<object>): boolean {
  const [payload] = Object.values(data ?? {}) as ({ userErrors?: Problem[] } | undefined)[];
  return (payload?.userErrors?.[0]?.code ?? error?.graphQLErrors[0]?.extensions.code) === NEEDED;
}

interface StepUp {
  /** Sends a request and, if the server wants a fresh second factor, asks for one and sends it again. */
  stepUp: <Answer extends MutationAnswer<object>>(send: () => PromiseLike<Answer>) => Promise<Answer>;
  /** Render it anywhere. */
  stepUpDialog: ReactNode;
}

export function useStepUp(): StepUp {
  const [question, setQuestion] = useState<{ answer: (isConfirmed: boolean) => void }>();
  return {
    async stepUp(send) {
      const first = await send();
      if (!needsSecondFactor(first)) return first;
      const isConfirmed = await new Promise<boolean>((answer) => setQuestion({ answer }));
      setQuestion(undefined);
      return isConfirmed ? send() : first;
    },
    stepUpDialog: question && (
      <Suspense>
        <StepUpDialog onDone={question.answer} />
      </Suspense>
    ),
  };
}
