import { randomUUID } from 'node:crypto';
import { Payment, refreshPayment, refreshSubscription } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { openFunds } from '#server/modules/giving/queries/funds.ts';
import { startGift, type GiftRequest } from '#server/modules/online-giving/actions/start-gift.ts';
import { GivingSettings, SETTINGS_ID } from '#server/modules/online-giving/entities/settings.ts';
import { sampleMember } from './accounts.ts';

/** Presses the button of the stand-in's checkout, so that the gift can really be changed, stopped and refunded. */
async function give(ctx: Context, request: Omit<GiftRequest, 'attemptKey' | 'method'>): Promise<void> {
  const checkoutUrl = await startGift(ctx, { ...request, attemptKey: randomUUID(), method: 'card' });
  const { id, subscriptionId } = await ctx.db.findOneByOrFail(Payment, { checkoutUrl });
  await (
    await fetch(checkoutUrl, { method: 'POST', body: new URLSearchParams({ by: 'card' }), redirect: 'manual' })
  ).text();
  await refreshPayment(ctx, id);
  if (subscriptionId) await refreshSubscription(ctx, subscriptionId);
}

export async function addSampleOnlineGifts(ctx: Context): Promise<void> {
  const otherWays = {
    en: 'Send a gift by Zelle to giving@example.org, with the fund in the note.',
    es: 'Envíe su donativo por Zelle a giving@example.org, con el fondo en la nota.',
  };
  await ctx.db.update(GivingSettings, { id: SETTINGS_ID }, { offersBank: true, otherWays });
  if (!ctx.config.stripe?.apiUrl) return;
  const shares = (await openFunds(ctx))
    .slice(0, 2)
    .map(({ id }, index) => ({ fundId: id, cents: index ? 1000 : 4000 }));
  const actor = { ...ctx.actor, accountId: (await sampleMember(ctx)).account.id, sessionId: 'demo' };
  await give({ ...ctx, actor }, { shares, frequency: 'month', coversFee: true });
  await give(ctx, {
    shares: shares.slice(0, 1),
    frequency: 'once',
    coversFee: false,
    name: 'Sample Guest',
    email: 'guest@example.org',
  });
}
