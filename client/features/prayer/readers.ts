import type { PrayerDetailFragment } from '#generated/prayer.ts';

type Reach = Pick<PrayerDetailFragment, 'audience' | 'isSharedWithPastors'>;

/** Chooses the wording that says who will read a request. */
export const readersOf = ({ audience, isSharedWithPastors }: Reach): Reach['audience'] | 'groupAndPastors' =>
  audience === 'group' && isSharedWithPastors ? 'groupAndPastors' : audience;
