import { In, type FindOptionsWhere } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { PersonHandler } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Order } from './entities/order.ts';
import type { OrderKind } from './kinds.ts';
import { linesOf } from './queries/orders.ts';

const TIMELINE_LENGTH = 50;
const NAMELESS = {
  firstName: '',
  lastName: '',
  email: null,
  phone: null,
  message: null,
  personId: null,
  accountId: null,
};

export interface OrderHistory<Row extends Order> {
  /** Its names in a person's download, and in an account's. Without them it is in neither. */
  sections?: { person: string; account: string };
  /** The kind's own columns that say something about the buyer. */
  personal?: (keyof Row & string)[];
}

/** An erased buyer's orders keep their amounts, so that takings and sales tax still add up. */
export function buyerRecords<Row extends Order>(
  kind: OrderKind<Row>,
  { sections, personal = [] }: OrderHistory<Row> = {},
): {
  personHandler: PersonHandler;
  accountData: (ctx: Context, accountId: string) => Promise<Record<string, unknown>>;
} {
  const { type, scope, lineEntity } = kind;
  const entity: OrderKind['entity'] = kind.entity;

  async function download(
    ctx: Context,
    section: string | undefined,
    where: FindOptionsWhere<Order>,
  ): Promise<Record<string, unknown>> {
    if (!section) return {};
    const orders = (await ctx.db.find(entity, { where, order: { createdAt: 'ASC' } })) as Row[];
    const lines = await linesOf(
      ctx,
      lineEntity,
      orders.map(({ id }) => id),
    );
    const columns: (keyof Row & string)[] = ['number', 'createdAt', 'status', 'totalCents', 'refundedCents'];
    columns.push('firstName', 'lastName', 'email', 'phone', 'message', ...personal);
    const described = orders.map((order) => ({
      ...Object.fromEntries(columns.map((column) => [column, order[column]])),
      items: lines
        .filter(({ orderId }) => orderId === order.id)
        .map(({ name, quantity, unitCents }) => ({ name: inLanguage(name, ctx.language), quantity, unitCents })),
    }));
    return { [section]: described };
  }

  return {
    accountData: (ctx, accountId) => download(ctx, sections?.account, { accountId }),
    personHandler: {
      scope,
      columns: ['sales_order.person_id'],
      type,
      export: (ctx, personId) => download(ctx, sections?.person, { personId }),
      async merge({ db }, personId, intoId) {
        await db.update(entity, { personId }, { personId: intoId });
      },
      async readdress({ db }, personId, { kind: column, replaced, address }) {
        await db.update(entity, { personId, [column]: In(replaced) }, { [column]: address });
      },
      async erase({ db }, personId) {
        await db.update(
          entity,
          { personId },
          { ...NAMELESS, ...Object.fromEntries(personal.map((name) => [name, null])) },
        );
      },
      async timeline(ctx, personId) {
        const title = kind.title?.bind(kind);
        if (!title || !can(ctx.actor, scope)) return [];
        const where = { personId, status: In(['open', 'ready', 'completed']) };
        const orders = (await ctx.db.find(entity, {
          where,
          order: { createdAt: 'DESC' },
          take: TIMELINE_LENGTH,
        })) as Row[];
        const entries = orders.map(async (order) => ({
          id: order.id,
          at: order.createdAt,
          title: title(order),
          detail: formatDollars(order.totalCents),
          adminPath: await kind.adminPath(order, ctx),
        }));
        return Promise.all(entries);
      },
    },
  };
}
