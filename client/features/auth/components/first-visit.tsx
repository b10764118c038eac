import { useEffect, type ReactNode } from 'react';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { useSession } from '#shared/session/session.tsx';
import { readStored, store } from '#shared/storage.ts';
import { useDelay } from '#shared/use-delay.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';

const DELAY_MS = 1500;

const loadDialog = (): Promise<typeof import('./first-visit-dialog.tsx')> => import('./first-visit-dialog.tsx');

/** Opens the welcome dialog once in a browser's life. */
export function FirstVisit({ mayOpen }: { mayOpen: boolean }): ReactNode {
  const { status } = useSession();
  // A reload may come after the code has signed her in, with her password or name still to ask.
  const [isOpen = false, setOpen] = useHistoryState<true>('firstVisitOpen');
  const isDue = status === 'signedOut' && readStored('visited') !== 'true';
  const code = useOptionalCode(loadDialog, isDue || isOpen);
  const hasWaited = useDelay(DELAY_MS, isDue);
  if (hasWaited && code && mayOpen && !isOpen) setOpen(true);

  // Whoever has signed in or chosen to be a guest has answered the dialog's question.
  const hasAnswered = status === 'member' || status === 'guest';
  useEffect(() => {
    if (hasAnswered) store('visited', 'true');
  }, [hasAnswered]);

  function close(): void {
    store('visited', 'true');
    setOpen(undefined);
  }
  return isOpen && code && <code.FirstVisitDialog onClose={close} />;
}
