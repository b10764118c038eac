import type { Move } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { EventDate } from './entities/event-date.ts';
import type { ChurchEvent, EventKind } from './entities/event.ts';

export interface DatesChange {
  event: ChurchEvent;
  /** Dates whose time or place changed, in order. */
  moved: Move<EventDate>[];
  /** In order. Each one's `note` holds the reason, if one was given. */
  cancelled: EventDate[];
  /** Cancelled dates that are back on. */
  restored: EventDate[];
}

/** What a kind of event does with its own rows. Each hook runs in the transaction, with the event's row locked. */
export interface KindHooks {
  /** Tell those affected, and give money back. A change may reach dates that are already over. */
  datesChanged?: (tx: Context, change: DatesChange) => Promise<void>;
  /** The names of those whom `datesChanged` would tell about these coming dates. It only reads, and holds no lock. */
  audience?: (ctx: Context, event: ChurchEvent, dateIds: string[]) => Promise<string[]>;
  updated?: (tx: Context, before: ChurchEvent, after: ChurchEvent) => Promise<void>;
  copied?: (tx: Context, original: ChurchEvent, copy: ChurchEvent) => Promise<void>;
}

const hooks = new Map<EventKind, KindHooks>();

/** Call it once for a kind, at the top level of the file that exports its `Module`. */
export function defineKind(kind: EventKind, kindHooks: KindHooks): void {
  hooks.set(kind, kindHooks);
}

export function hooksOf({ kind }: ChurchEvent): KindHooks {
  return hooks.get(kind) ?? {};
}
