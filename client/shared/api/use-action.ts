import { useCallback } from 'react';
import { showToast } from '#shared/ui/toasts.tsx';
import { useOutcome, type MutationAnswer, type MutationData, type PayloadOf } from './outcome.ts';

type Act = <Data extends MutationData>(
  request: Promise<MutationAnswer<Data>>,
  successTitle?: string,
) => Promise<PayloadOf<Data> | undefined>;

/** For a button outside a form: reports the result in a toast, and gives the payload on success. */
export function useAction(): Act {
  const outcomeOf = useOutcome();
  return useCallback(
    async (request, successTitle) => {
      const { payload, problems } = outcomeOf(await request);
      if (problems) showToast({ title: problems.map(({ message }) => message).join(' '), tone: 'destructive' });
      else if (successTitle) showToast({ title: successTitle });
      return payload;
    },
    [outcomeOf],
  );
}
