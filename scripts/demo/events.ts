import { ChurchEvent, datesOfEvent, Registration } from '#modules/events';
import { Account } from '#modules/identity';
import { place, settleInPerson } from '#modules/orders';
import { Person, personName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { insertTicketOrder } from '#server/modules/events/actions/pay.ts';
import { sampleEmail } from './accounts.ts';

/** Party sizes, by the sample event's address. */
const PARTIES = {
  'byop-bring-your-own-plate': [4, 2, 5, 1, 3, 2, 6, 2, 1, 4, 3, 2],
  'wednesday-night-bible-study': [1, 2, 1, 1, 2, 1],
  'family-weekend-in-the-sierra': [2, 5, 4, 6, 4, 5],
};

/** The first party of each is the demo's member. */
export async function addSampleRsvps(ctx: Context): Promise<void> {
  const { db } = ctx;
  const member = await db.findOneByOrFail(Account, { email: sampleEmail('member') });
  const people = await db.find(Person, {
    where: { isChild: false, status: 'member' },
    order: { firstName: 'ASC' },
    take: 30,
  });
  const others = people.filter(({ id }) => id !== member.personId);
  for (const [slug, parties] of Object.entries(PARTIES)) {
    const event = await db.findOneBy(ChurchEvent, { slug });
    const [date] = event ? await datesOfEvent(ctx, event.id) : [];
    if (!event || !date) continue;
    const holders = [
      { ...member, name: member.fullName ?? '', accountId: member.id, source: 'member' as const },
      ...others.map((person) => ({
        ...person,
        name: personName(person),
        personId: person.id,
        accountId: null,
        source: 'office' as const,
      })),
    ];
    const rows = holders
      .slice(0, parties.length)
      .map(({ name, email, phone, language, personId, accountId, source }, index) => {
        const partySize = parties[index] ?? 1;
        const holder = { name, email, phone, language, personId, accountId, source };
        return {
          ...holder,
          seatCents: event.priceCents,
          partySize,
          dateId: date.id,
          status: 'confirmed' as const,
          answers: [],
        };
      });
    await db.insert(Registration, rows);
    const billed =
      event.priceCents > 0 ? await db.find(Registration, { where: { dateId: date.id }, order: { turn: 'ASC' } }) : [];
    for (const [index, rsvp] of billed.entries()) {
      const order = await insertTicketOrder(ctx, { event, date }, rsvp, false);
      await place(ctx, order);
      if (index % 2) await settleInPerson(ctx, order, 'other');
    }
  }
}
