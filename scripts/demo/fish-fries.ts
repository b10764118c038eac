import { churchDetails } from '#modules/church';
import { handOver, place, settleInPerson } from '#modules/orders';
import type { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { copyEvent } from '#server/modules/events/actions/events.ts';
import { ChurchEvent } from '#server/modules/events/entities/event.ts';
import { datesOfEvent } from '#server/modules/events/queries/dates.ts';
import { recordPastFishFry } from '#server/modules/fish-fry/actions/archive.ts';
import { fillBasket, insertBasket } from '#server/modules/fish-fry/actions/basket.ts';
import { FishFryOrder } from '#server/modules/fish-fry/entities/order.ts';
import { FishFryPhoto } from '#server/modules/fish-fry/entities/record.ts';
import { pickupTimes } from '#server/modules/fish-fry/pickup.ts';
import { loadItems } from '#server/modules/fish-fry/queries/fish-fry.ts';
import { sampleMember } from './accounts.ts';
import { sampleAdults } from './volunteers.ts';

/** Of the sample menu's items, in order. */
const BASKETS = [
  [2, 0, 1, 0, 2],
  [0, 2, 0, 1, 0],
  [1, 1, 2, 2, 0],
  [1, 0, 0, 0, 1],
  [3, 1, 0, 0, 0],
  [0, 1, 0, 1, 1],
];

/** Cash only, since the demo's Stripe has no past. With `walkUps` it is over, and everything was handed out. */
async function addOrders(ctx: Context, event: ChurchEvent, buyers: Person[], walkUps = 0): Promise<string> {
  const date = found((await datesOfEvent(ctx, event.id))[0]);
  const items = (await loadItems(ctx, event.id)).map((item) => ({ ...item, left: null }));
  const times = pickupTimes(date, 30);
  const servedAt = walkUps > 0 ? instantOf(date.day, '18:00', (await churchDetails(ctx)).timeZone) : null;
  const then = { ...ctx, now: servedAt ?? ctx.now };
  for (const [index, person] of [...buyers, ...Array<null>(walkUps).fill(null)].entries()) {
    const quantities = BASKETS[index % BASKETS.length] ?? [];
    const wanted = items
      .map(({ id }, position): [string, number] => [id, quantities[position] ?? 0])
      .filter(([, quantity]) => quantity > 0);
    const buyer = person && {
      personId: person.id,
      firstName: person.firstName,
      lastName: person.lastName,
      language: person.language,
      email: person.email,
      phone: person.phone,
      pickupTime: times[(index * 5) % times.length],
    };
    const basket = fillBasket(ctx, items, new Map(wanted), { lines: [] });
    const order = await insertBasket(then, basket, { ...buyer, dateId: date.id, source: person ? 'site' : 'walkUp' });
    await place(then, order);
    if (servedAt || index % 3 === 1) await settleInPerson(then, order, 'cash');
    if (servedAt) await handOver(then, order, { pickedUpAt: servedAt });
  }
  return date.id;
}

export async function addSampleFishFries(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  const as = (name: string): Context => ({ ...ctx, operation: { name, isAudited: false } });
  const coming = await db.findOneByOrFail(ChurchEvent, { kind: 'fishFry', isSample: true });
  const { day, startTime, endTime } = found((await datesOfEvent(ctx, coming.id))[0]);
  const adults = await sampleAdults(ctx);
  const { account, person } = await sampleMember(ctx);
  await addOrders(ctx, coming, [...adults.slice(0, 9), person]);
  await db.update(FishFryOrder, { personId: person.id }, { accountId: account.id });

  for (const [weeksAgo, buyers, walkUps] of [
    [39, 14, 17],
    [26, 19, 15],
    [13, 24, 22],
  ] as const) {
    const past = await copyEvent(as('fishFryCopy'), coming.id, {
      day: addDays(day, -7 * weeksAgo),
      startTime,
      endTime,
    });
    await db.update(ChurchEvent, { id: past.id }, { publishAt: now });
    const dateId = await addOrders(ctx, past, adults.slice(0, buyers), walkUps);
    if (coming.imageId) await db.insert(FishFryPhoto, { dateId, imageId: coming.imageId });
  }
  await recordPastFishFry(as('fishFryPastAdd'), {
    title: coming.title,
    day: addDays(day, -7 * 52),
    orders: 26,
    plates: 61,
    cashCents: 81_250,
  });
}
