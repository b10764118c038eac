import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';
import { sourceOf } from '#platform/http/network.ts';

/** The highest price of one request, and of all the costly ones under way together. */
export const MOST_COST = 50_000;
/** What one may come to as it runs. A long roster costs more than its price foresaw. */
export const MOST_SPENT = 100_000;
/** Up to this a request is not counted, takes no turn and is never refused. */
export const ORDINARY_COST = 2000;
export const COST_A_MINUTE = 2_000_000;
/** A caller's further queries wait behind its own, so a flood of cheap ones cannot get ahead of anyone else. */
export const QUERIES_AT_ONCE = 16;

const MINUTE_MS = 60_000;
const MS_PER_POINT = MINUTE_MS / COST_A_MINUTE;
/** A caller who is this close to having budget again is slowed, not refused. */
const LONGEST_DELAY_MS = 500;
/** So that a request that waits on a slow upload or a lock cannot stop the line. */
const LONGEST_TURN_MS = 2000;
/** How long the costliest request lets cheaper ones go ahead of it. */
const LONGEST_DEFERRAL_MS = 10_000;

export interface Allowance {
  /** What the request may spend. */
  points: number;
  /** Call once, with what it did spend. */
  settle: (spent: number) => void;
}

interface Waiting {
  price: number;
  dueAt: number;
  start: () => void;
}

const callerOf = (ctx: Context): string => ctx.actor.apiToken?.id ?? sourceOf(ctx);

const counted = (cost: number): number => Math.max(0, cost - ORDINARY_COST);

/** Shares this process among its callers: each has so many points a minute, and costly requests take turns. */
export class ReadingBudget {
  /** When each caller's budget will be whole again. */
  private readonly wholeAt = new LRUCache<string, number>({ max: 10_000 });
  private readonly line: Waiting[] = [];
  private underWay = 0;
  private readonly places = new Map<string, { queries: number; waiting: (() => void)[] }>();

  /** Waits for one of the caller's places. Gives the function that frees it, to be called once. */
  async takePlace(ctx: Context): Promise<() => void> {
    const caller = callerOf(ctx);
    const own = this.places.get(caller) ?? { queries: 0, waiting: [] };
    this.places.set(caller, own);
    if ((own.queries += 1) > QUERIES_AT_ONCE) await new Promise<void>((start) => own.waiting.push(start));
    return () => {
      own.waiting.shift()?.();
      if ((own.queries -= 1) === 0) this.places.delete(caller);
    };
  }

  /** Waits for the request's turn. A caller whose budget is spent is allowed only an ordinary request. */
  async allow(ctx: Context, price: number): Promise<Allowance> {
    const caller = callerOf(ctx);
    const delay = (this.wholeAt.get(caller) ?? 0) - performance.now() - MINUTE_MS;
    if (delay > LONGEST_DELAY_MS) return { points: ORDINARY_COST, settle: () => undefined };
    // The price is taken first, so that requests sent together cannot outrun the budget.
    this.charge(caller, counted(price));
    if (delay > 0 && price > ORDINARY_COST) await new Promise((resolve) => setTimeout(resolve, delay));
    const endTurn = price > ORDINARY_COST ? await this.takeTurn(price) : undefined;
    const began = performance.now();
    return {
      points: MOST_SPENT,
      settle: (spent) => {
        this.charge(caller, counted(spent) - counted(price));
        // After real work the line rests as long again, which leaves half the time to everything else.
        if (endTurn && spent > ORDINARY_COST) setTimeout(endTurn, performance.now() - began).unref();
        else endTurn?.();
      },
    };
  }

  private charge(caller: string, points: number): void {
    if (points === 0) return;
    this.wholeAt.set(caller, Math.max(this.wholeAt.get(caller) ?? 0, performance.now()) + points * MS_PER_POINT);
  }

  /** Gives the function that ends the turn. */
  private async takeTurn(price: number): Promise<() => void> {
    await new Promise<void>((start) => {
      const dueAt = performance.now() + (price / MOST_COST) * LONGEST_DEFERRAL_MS;
      this.line.splice(this.line.findLastIndex((other) => other.dueAt <= dueAt) + 1, 0, { price, dueAt, start });
      this.advance();
    });
    let held = price;
    const end = (): void => {
      clearTimeout(timer);
      this.underWay -= held;
      held = 0;
      this.advance();
    };
    const timer = setTimeout(end, LONGEST_TURN_MS).unref();
    return end;
  }

  private advance(): void {
    for (let [next] = this.line; next && this.underWay + next.price <= MOST_COST; [next] = this.line) {
      this.line.shift();
      this.underWay += next.price;
      next.start();
    }
  }
}
