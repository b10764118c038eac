import type { ReactNode } from 'react';
import { showToast } from '#shared/ui/toasts.tsx';

export const CARD_LIST = 'divide-line -mt-3 divide-y';

/** Its buttons drop below the words when a phone has no room beside them. */
export function LeaderRow({ children, actions }: { children: ReactNode; actions?: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 flex-[1_1_9rem] leading-snug">{children}</div>
      {actions && <div className="flex max-w-full flex-wrap gap-2">{actions}</div>}
    </li>
  );
}

export function useDone(title: string, onClose: () => void): () => void {
  return () => {
    showToast({ title });
    onClose();
  };
}
