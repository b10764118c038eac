import { buyerRecords, type OrderKind } from '#modules/orders';
import { spokenStart } from '#modules/scheduling';
import { ACTIVE, freePlaces, saveSignup } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { notifyAttendee } from './actions/notify-attendees.ts';
import { end, reseat, rsvpRoster } from './actions/seating.ts';
import { Registration } from './entities/registration.ts';
import { TicketLine, TicketOrder } from './entities/ticket-order.ts';
import { lockRegistration, occasionOf, rosterPath, RSVP_LINK } from './queries/registrations.ts';
import { takesDoorPayment, takesOnlinePayment } from './rsvp-terms.ts';

const rsvpOf = ({ db }: Context, { id }: TicketOrder): Promise<Registration> =>
  db.findOneByOrFail(Registration, { id });

export const ticketOrders: OrderKind<TicketOrder> = {
  type: 'ticket',
  entity: TicketOrder,
  lineEntity: TicketLine,
  scope: 'admin:events',
  link: RSVP_LINK,
  holdLimits: { usual: 6, inPerson: 200, online: 100 },
  adminPath: async (order, ctx) => rosterPath((await rsvpOf(ctx, order)).dateId),
  lock: (tx, { id }) => lockRegistration(tx, id),

  async waysToPay(ctx, order) {
    const { event } = await occasionOf(ctx, await rsvpOf(ctx, order));
    return { online: takesOnlinePayment(ctx, event), inPerson: takesDoorPayment(ctx, event) };
  },

  async checkout(tx, { id, language }, _, dueCents) {
    const { event, date, registration } = await lockRegistration(tx, id);
    const name = `${inLanguage(event.title, language)} · ${spokenStart(date, language)}`;
    const seats = dueCents / registration.seatCents;
    return {
      lines: [
        Number.isInteger(seats) ? { name, cents: registration.seatCents, quantity: seats } : { name, cents: dueCents },
      ],
    };
  },

  async reclaim(tx, { id }) {
    const { registration, ...occasion } = await lockRegistration(tx, id);
    const { dateId, personId, name, partySize } = registration;
    const roster = await rsvpRoster(tx, occasion);
    const hasAnother = personId && (await tx.db.existsBy(Registration, { dateId, personId, ...ACTIVE }));
    // An erased person's RSVP has no name.
    return name !== '' && !hasAnother && roster.isFilling && partySize <= (await freePlaces(tx, roster));
  },

  /** A change that began with the RSVP finds it up to date, and its holder is told from there. */
  async changed(tx, order, change) {
    if (change === 'placed' && (await rsvpOf(tx, order)).status === 'confirmed') return;
    const { registration: rsvp, ...occasion } = await lockRegistration(tx, order.id);
    if (change === 'placed') {
      await saveSignup(tx, rsvp, { status: 'confirmed', ending: null, heldUntil: null });
      await notifyAttendee(tx, occasion, rsvp, 'confirmed');
      await reseat(tx, occasion);
    }
    if (change === 'abandoned' || change === 'cancelled') await end(tx, occasion, rsvp, 'unpaid');
    if (change === 'overpaid' || change === 'paidTooLate') await notifyAttendee(tx, occasion, rsvp, 'refunded');
  },
};

export const ticketBuyers = buyerRecords(ticketOrders);
