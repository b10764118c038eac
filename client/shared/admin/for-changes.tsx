import { use, type ReactNode } from 'react';
import { ReadOnly } from '#shared/ui/read-only.ts';

/** Hides from a read-only role a link or control that leads only to a change. A `Button` hides itself. */
export function ForChanges({ children }: { children: ReactNode }): ReactNode {
  return !use(ReadOnly) && children;
}
