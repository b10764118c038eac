import { watchedValue } from '#shared/watched-value.ts';

export const WIDE_STOPS = ['navigation', 'prayer', 'events', 'study', 'sermons', 'give', 'watch', 'profile'] as const;
export const PHONE_STOPS = ['menu', 'watch', 'profile'] as const;

/** An element with `data-tour="<stop>"` is that step's target. */
export type Stop = (typeof WIDE_STOPS | typeof PHONE_STOPS)[number];

export const [useTourActive, setTourActive] = watchedValue(false);

/** A closed menu that holds targets lists their stops in `data-tour-holds`, and opens while this names it. */
export const [useHeldMenu, holdMenuOpen] = watchedValue<'resources' | 'compact' | undefined>(undefined);
