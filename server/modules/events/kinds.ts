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

declare module '#platform/module.ts' {
  interface Module {
    /** The kinds of event whose own rows it keeps. */
    eventKinds?: Partial<Record<EventKind, KindHooks>>;
  }
}

export function hooksOf({ modules }: Context, { kind }: ChurchEvent): KindHooks {
  return modules.map(({ eventKinds }) => eventKinds?.[kind]).find(Boolean) ?? {};
}
