import type { ReactNode } from 'react';
import type { UseQueryExecute } from 'urql';
import { LiveChangedDocument } from '#generated/live-changed.ts';
import { useLive } from '#shared/api/use-live.ts';

/** Runs a query again whenever a stream is set, starts or ends. */
export function LiveFollower({ refetch }: { refetch: UseQueryExecute }): ReactNode {
  useLive(LiveChangedDocument, { catchUp: () => refetch({ requestPolicy: 'network-only' }) });
  return null;
}
