import { watchedValue } from '../../shared/watched-value.ts';

export const WIDE_STOPS = ['navigation', 'prayer', 'events', 'study', 'sermons', 'give', 'watch', 'profile'] as const;
export const COMPACT_STOPS = ['menu', 'watch', 'profile'] as const;

/** An element with `data-tour="<stop>"` is that step's target. */
export type Stop = (typeof WIDE_STOPS | typeof COMPACT_STOPS)[number];

export const [useTourActive, setTourActive] = watchedValue(false);

/** A closed menu that holds a target lists its stops in `data-tour-holds`, and opens while this is one of them. */
export const [useRevealedStop, revealStop] = watchedValue<Stop | undefined>(undefined);
