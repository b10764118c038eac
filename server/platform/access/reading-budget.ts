import { LRUCache } from 'lru-cache';
import { sourceOf, type Requester } from '#platform/http/network.ts';
import { CostlyQueue } from './costly-queue.ts';

/** The highest price of one request, and of all the costly ones under way together. */
export const MOST_COST = 50_000;
/** The most that a running request may cost. It is higher because a long roster can exceed its estimate. */
export const MOST_SPENT = 100_000;
/** Up to this price a request needs only one of its caller's slots. Above it, it waits in the shared queue. */
export const ORDINARY_COST = 2000;
export const COST_A_MINUTE = 2_000_000;
/** Concurrent requests for each caller. The rest queue behind its own, so a flood cannot delay anyone else. */
export const SLOTS = 16;
/** Ordinary requests that a caller past its budget may have waiting. 300 browsers hold 1,800 connections. */
export const MOST_WAITING = 2000;

const MINUTE_MS = 60_000;
const MS_PER_POINT = MINUTE_MS / COST_A_MINUTE;
/** For this long after one caller's request, the site counts as busy to all others. */
const BUSY_MS = 5000;
/** A slot is freed after this long, so that a request stuck on a lock or a slow client cannot block the queue. */
const LONGEST_HOLD_MS = 2000;

/** Call once, with the request's actual cost. */
export type Settle = (spent: number) => void;

interface Caller {
  /** When the work that is finished will have been paid for. */
  paidAt: number;
  /** The prices of its requests that wait or run. */
  pending: number;
  running: number;
  waiting: (() => void)[];
}

/** How long until the budget covers all that the caller has asked for. Above zero, it is past its budget. */
function shortfallMs({ paidAt, pending }: Caller): number {
  return Math.max(0, paidAt - performance.now()) + pending * MS_PER_POINT - MINUTE_MS;
}

/** Shares this process fairly among callers. One who is over budget is slowed only while others are active. */
export class ReadingBudget {
  private readonly callers = new LRUCache<string, Caller>({ max: 10_000 });
  private readonly queue = new CostlyQueue(MOST_COST, LONGEST_HOLD_MS);
  private readonly latest = { caller: undefined as Caller | undefined, at: -Infinity, anotherAt: -Infinity };

  /** Waits until the request may run. Undefined when its caller is too far past its budget. */
  async acquire(ctx: Requester, price: number, { needsSlot = true } = {}): Promise<Settle | undefined> {
    const caller = this.arrive(ctx);
    const isCostly = price > ORDINARY_COST;
    const shortfall = shortfallMs(caller);
    if (isCostly ? shortfall > MINUTE_MS : needsSlot && shortfall > 0 && caller.waiting.length >= MOST_WAITING)
      return undefined;
    const givesWay = this.givesWay(caller);
    caller.pending += price;
    if (isCostly && givesWay) await new Promise((resolve) => setTimeout(resolve, shortfall));
    const endTurn = isCostly ? await this.queue.takeTurn(price) : undefined;
    const freeSlot = !isCostly && needsSlot ? await this.takeSlot(caller) : undefined;
    return (spent) => {
      const now = performance.now();
      caller.pending -= price;
      // Caps the debt: work over budget ran only while the site was idle.
      caller.paidAt = Math.min(Math.max(caller.paidAt, now), now + MINUTE_MS) + spent * MS_PER_POINT;
      freeSlot?.();
      endTurn?.({ rests: spent > ORDINARY_COST });
    };
  }

  private arrive(ctx: Requester): Caller {
    const name = ctx.actor.apiToken?.id ?? sourceOf(ctx);
    let caller = this.callers.get(name);
    if (!caller) this.callers.set(name, (caller = { paidAt: 0, pending: 0, running: 0, waiting: [] }));
    const { latest } = this;
    if (latest.caller !== caller) latest.anotherAt = latest.at;
    latest.caller = caller;
    latest.at = performance.now();
    return caller;
  }

  private givesWay(caller: Caller): boolean {
    const { caller: last, at, anotherAt } = this.latest;
    return shortfallMs(caller) > 0 && performance.now() - (last === caller ? anotherAt : at) < BUSY_MS;
  }

  /** Returns the function that frees the slot. */
  private async takeSlot(caller: Caller): Promise<() => void> {
    await new Promise<void>((start) => {
      caller.waiting.push(start);
      this.fillSlots(caller);
    });
    let isHeld = true;
    const free = (): void => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(timer);
      caller.running -= 1;
      // Deferred, or requests that need no database would run back to back and starve the event loop.
      if (caller.waiting.length > 0) setImmediate(() => this.fillSlots(caller));
    };
    const timer = setTimeout(free, LONGEST_HOLD_MS);
    return free;
  }

  private fillSlots(caller: Caller): void {
    const slots = this.givesWay(caller) ? 1 : SLOTS;
    while (caller.running < slots && caller.waiting.length > 0) {
      caller.running += 1;
      caller.waiting.shift()?.();
    }
  }
}
