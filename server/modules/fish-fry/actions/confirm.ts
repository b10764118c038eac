import { churchDetails } from '#modules/church';
import { EventDate, startOf } from '#modules/events';
import { signedUp } from '#modules/people';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { Order } from '../entities/order.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';

const NOTICE_MS = 24 * 3_600_000;

export const remindBuyers = defineJob('fish-fry-remind', (ctx, { dateId }: { dateId: string }) =>
  inTransaction(ctx, async (tx) => {
    if (!(await tx.db.existsBy(EventDate, { id: dateId }))) return;
    const fry = await lockFishFry(tx, dateId);
    if (startOf(fry.date, (await churchDetails(tx)).timeZone) <= tx.now) return;
    for (const order of await tx.db.findBy(Order, { dateId, status: 'confirmed', isReminded: false })) {
      if (!order.pickedUpAt) await notifyBuyer(tx, fry, await changeOrder(tx, order, { isReminded: true }), 'reminder');
    }
  }),
);

export async function planReminder(tx: Context, date: EventDate): Promise<void> {
  const runAt = new Date(startOf(date, (await churchDetails(tx)).timeZone).getTime() - NOTICE_MS);
  if (runAt > tx.now) await remindBuyers.enqueue(tx, { dateId: date.id }, { runAt, key: `fish-fry ${date.id}` });
}

export async function confirmOrder(tx: Context, fry: FishFry, order: Order): Promise<void> {
  const { event, date } = fry;
  await notifyBuyer(tx, fry, order, 'confirmed');
  await planReminder(tx, date);
  if (order.source !== 'site' || !order.personId) return;
  await signedUp.publish(tx, {
    kind: 'event',
    personId: order.personId,
    key: order.id,
    subject: event.title,
    startsAt: startOf(date, (await churchDetails(tx)).timeZone).toISOString(),
    rosterPath: `/admin/fish-fry-archive/${date.id}`,
  });
}
