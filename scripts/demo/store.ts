import { randomUUID } from 'node:crypto';
import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { markReady, sellAtCounter } from '#server/modules/store/actions/fulfil.ts';
import { StoreOrder } from '#server/modules/store/entities/order.ts';
import { Product, ProductVariant } from '#server/modules/store/entities/product.ts';
import type { CounterSaleInput } from '#server/modules/store/graphql/order-inputs.ts';
import { sampleEmail } from './accounts.ts';

const HOUR_MS = 3_600_000;

/** Without email or phone, so that seeding them writes to nobody. */
const SALES: (Partial<CounterSaleInput> & { prices: number[]; hoursAgo: number })[] = [
  { prices: [1200, 995], hoursAgo: 120, tender: 'cash', isHandedOver: true },
  { prices: [1500], hoursAgo: 50, tender: 'check', name: 'Sample Member' },
  { prices: [1800, 1450], hoursAgo: 26, name: 'Ofelia Barragán', language: 'es' },
  { prices: [1200], hoursAgo: 3, tender: 'zelle', name: 'Grace Kim' },
];

export async function addSampleOrders(ctx: Context): Promise<void> {
  // They have to have been on sale when these were sold.
  await ctx.db.update(Product, { isSample: true }, { publishAt: new Date(ctx.now.getTime() - 720 * HOUR_MS) });
  const variants = await ctx.db.find(ProductVariant, { order: { position: 'ASC' } });
  const member = await ctx.db.findOneByOrFail(Account, { email: sampleEmail('member') });
  for (const { prices, hoursAgo, ...sale } of SALES) {
    const then = { ...ctx, now: new Date(ctx.now.getTime() - hoursAgo * HOUR_MS) };
    const chosen = prices.flatMap((price) => variants.find(({ priceCents }) => priceCents === price) ?? []);
    if (chosen.length === 0) continue;
    const items = chosen.map(({ id }) => ({ variantId: id, quantity: 1 }));
    const { id } = await sellAtCounter(then, { isHandedOver: false, ...sale, items, requestKey: randomUUID() });
    if (sale.name !== member.fullName) continue;
    await markReady(then, id);
    await ctx.db.update(StoreOrder, { id }, { accountId: member.id });
  }
}
