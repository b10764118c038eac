import { useState } from 'react';
import type { UseQueryExecute } from 'urql';
import { PrayerChangedDocument, type PrayerChangedSubscription, type PrayerDetailFragment } from '#generated/prayer.ts';
import { useLive } from '#shared/api/use-live.ts';

/** Keeps the requests on screen up to date, and gives each with the newest count of those who prayed. */
export function useLiveCounts(
  refetch: UseQueryExecute,
  groupId?: string | null,
): (prayer: PrayerDetailFragment) => PrayerDetailFragment {
  const [counts, setCounts] = useState<Record<string, number>>({});
  const catchUp = (): void => refetch({ requestPolicy: 'network-only' });
  useLive<PrayerChangedSubscription>(PrayerChangedDocument, {
    variables: { groupId },
    catchUp,
    onEvent: ({ prayerChanged: { id, prayedCount } }) =>
      prayedCount === null ? catchUp() : setCounts((before) => ({ ...before, [id]: prayedCount })),
  });
  return (prayer) => ({ ...prayer, prayedCount: Math.max(prayer.prayedCount, counts[prayer.id] ?? 0) });
}
