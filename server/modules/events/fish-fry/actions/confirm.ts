import { inTransaction, type Context } from '../../../../platform/context.ts';
import { defineJob } from '../../../../platform/jobs.ts';
import { churchDetails } from '../../../church/index.ts';
import { signedUp } from '../../../people/index.ts';
import { EventDate } from '../../entities/event-date.ts';
import { startOf } from '../../timing.ts';
import { Order } from '../entities/order.ts';
import { tellBuyer } from '../letters.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { changeOrder } from './basket.ts';

const NOTICE_MS = 24 * 3_600_000;

export const remindBuyers = defineJob('fish-fry-remind', (ctx, { dateId }: { dateId: string }) =>
  inTransaction(ctx, async (tx) => {
    if (!(await tx.db.existsBy(EventDate, { id: dateId }))) return;
    const fry = await lockFishFry(tx, dateId);
    if (startOf(fry.date, (await churchDetails(tx)).timeZone) <= tx.now) return;
    for (const order of await tx.db.findBy(Order, { dateId, status: 'confirmed', isReminded: false })) {
      if (!order.pickedUpAt) await tellBuyer(tx, fry, await changeOrder(tx, order, { isReminded: true }), 'reminder');
    }
  }),
);

export async function planReminder(tx: Context, date: EventDate): Promise<void> {
  const runAt = new Date(startOf(date, (await churchDetails(tx)).timeZone).getTime() - NOTICE_MS);
  if (runAt > tx.now) await remindBuyers.enqueue(tx, { dateId: date.id }, { runAt, key: `fish-fry ${date.id}` });
}

export async function announceOrder(tx: Context, fry: FishFry, order: Order): Promise<void> {
  const { event, date } = fry;
  await tellBuyer(tx, fry, order, 'confirmed');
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
