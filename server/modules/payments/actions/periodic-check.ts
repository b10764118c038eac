import { In, IsNull, LessThan } from 'typeorm';
import type { Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { EventCursor } from '../entities/event-cursor.ts';
import { Payment } from '../entities/payment.ts';
import { Subscription } from '../entities/subscription.ts';
import { canPayOnline, stripeOf, toUnix } from '../stripe/client.ts';
import { noticeEvent } from './notice-event.ts';
import { queuePaymentSync, queueSubscriptionSync } from './queue.ts';

/** Allows for clocks that differ, and for events that Stripe lists late. */
const OVERLAP_SECONDS = 300;

/** Stripe lists 30 days of events. After a longer gap, all that could still change is read again. */
const EVENTS_KEPT_MS = 29 * 24 * 60 * 60 * 1000;
const DISPUTABLE_MS = 180 * 24 * 60 * 60 * 1000;

async function queueUnfinished(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  for (const { id } of await db.findBy(Payment, { status: In(['open', 'processing']) }))
    await queuePaymentSync(ctx, id);
  const overdue = [LessThan(now), IsNull()].map((nextAt) => ({ status: In(['active', 'failing']), nextAt }));
  for (const { id } of await db.findBy(Subscription, overdue)) await queueSubscriptionSync(ctx, id);
}

async function queueRecent(ctx: Context, since: Date): Promise<void> {
  const recent = await ctx.db
    .createQueryBuilder(Payment, 'payment')
    .where(`payment.status IN ('paid', 'failed') AND payment.createdAt > :from`, {
      from: new Date(+since - DISPUTABLE_MS),
    })
    .getMany();
  for (const { id } of recent) await queuePaymentSync(ctx, id);
}

/** Recovers what webhooks missed: reads unfinished payments again, and every event since the last check. */
export const periodicCheck: JobHandler = {
  name: 'payment-check',
  schedule: '*/15 * * * *',
  async run(ctx) {
    const { db, now } = ctx;
    const [oldest] = canPayOnline(ctx) ? await db.find(Payment, { order: { createdAt: 'ASC' }, take: 1 }) : [];
    if (!oldest) return;
    await queueUnfinished(ctx);
    const since = (await db.findOneBy(EventCursor, { id: 1 }))?.readUntil ?? oldest.createdAt;
    if (+now - +since > EVENTS_KEPT_MS) await queueRecent(ctx, since);
    const stripe = await stripeOf(ctx);
    const created = { gte: toUnix(since) - OVERLAP_SECONDS };
    for await (const event of stripe.v1.events.list({ created, limit: 100 })) await noticeEvent(ctx, event);
    await db.upsert(EventCursor, { id: 1, readUntil: now }, ['id']);
  },
};
