export const WHEN_FULL = ['refuse', 'waitlist', 'admit'] as const;
export type WhenFull = (typeof WHEN_FULL)[number];

/** The office may go over capacity, and capacity may be lowered, so more may be taken than there are. */
export const placesLeft = (capacity: number | null, taken: number): number =>
  capacity === null ? Infinity : Math.max(0, capacity - taken);

/** Where a new party goes. Null when it is refused. */
export function placementOf(partySize: number, left: number, whenFull: WhenFull): 'confirmed' | 'waitlisted' | null {
  if (partySize <= left || whenFull === 'admit') return 'confirmed';
  return whenFull === 'waitlist' ? 'waitlisted' : null;
}

/** In order of arrival, each party that fits. One that is too large is passed over, and keeps its turn. */
export function partiesThatFit<Party extends { partySize: number }>(waiting: Party[], places: number): Party[] {
  let left = places;
  return waiting.filter(({ partySize }) => {
    if (partySize > left) return false;
    left -= partySize;
    return true;
  });
}
