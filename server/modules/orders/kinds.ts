import type { PaymentLine, PaymentMethod } from '#modules/payments';
import type { HistoryScope } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Order, OrderLine } from './entities/order.ts';

export type OrderClass<Row extends Order> = new () => Row;

/**
 * `refunded` comes once the money has gone back. `overpaid` and `paidTooLate` come when it is being returned: the first
 * for a payment beyond the price, the second for one that found its checkout ended, which is then a cancelled order.
 */
export type OrderChange = 'placed' | 'paid' | 'abandoned' | 'cancelled' | 'refunded' | 'overpaid' | 'paidTooLate';

/** A ministry's policy and wording. Each hook that takes `tx` runs with the order locked. */
export interface OrderKind<Row extends Order = Order> {
  /** The name in its `@ChildEntity`. */
  type: string;
  entity: OrderClass<Row>;
  lineEntity: new () => OrderLine;
  /** Whose work its orders are. */
  scope: HistoryScope;
  /** The buyer's page, and the purpose that its token is signed for. */
  link: { page: string; purpose: string };
  /** How many items an ordinary order has, and the most that one buyer may hold unpaid in each way of paying. */
  holdLimits: { usual: number; inPerson: number; online: number };
  /** Names an order on its buyer's timeline. One that is part of a sign-up has none. */
  title?(order: Row): Bilingual;
  adminPath(order: Row, ctx: Context): string | Promise<string>;
  /** Locks what the order draws on, when that must come before the order's own row. */
  lock?(tx: Context, order: Row): Promise<unknown>;
  waysToPay(ctx: Context, order: Row): Promise<{ online: boolean; inPerson: boolean }>;
  /** What Stripe's page shows, where the order's own lines, cards and page will not do. */
  checkout?(
    tx: Context,
    order: Row,
    lines: PaymentLine[],
    dueCents: number,
  ): Promise<{ lines: PaymentLine[]; methods?: PaymentMethod[]; cancelPath?: string }>;
  /** When an order that is to be paid in person lapses. Without it, never. */
  pickupDeadline?(tx: Context): Promise<Date>;
  /** Gives back the items of an order that has ended. */
  release?(tx: Context, order: Row): Promise<void>;
  /** Takes them again for a payment that came late. False when they are gone. */
  reclaim(tx: Context, order: Row): Promise<boolean>;
  /** Tells the buyer, and keeps the ministry's own rows in step. */
  changed(tx: Context, order: Row, change: OrderChange, cents: number): Promise<void>;
}

declare module '#platform/module.ts' {
  interface Module {
    /** What it sells. */
    orderKind?: OrderKind;
  }
}

export const orderKinds = ({ modules }: Context): OrderKind[] => modules.flatMap(({ orderKind }) => orderKind ?? []);

export function kindOf(ctx: Context, subject: Order | OrderClass<Order>): OrderKind {
  const kind = orderKinds(ctx).find(({ type, entity }) =>
    'type' in subject ? type === subject.type : entity === subject,
  );
  if (!kind) throw new Error('No module sells this kind of order');
  return kind;
}
