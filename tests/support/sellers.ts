import { mutation } from './caller.ts';
import { inDays } from './clock.ts';
import { addEvent, RSVP_CANCEL, RSVP_CREATE, someone } from './events.ts';
import { CANCEL, newFishFry, PLACE as PLACE_PLATES } from './fish-fry.ts';
import { addProduct, BY_LINK, orderOf, PLACE, stockOf, WITHDRAW } from './store.ts';

export const CONTINUE = mutation('checkoutContinue', { token: 'String!', paysOnline: 'Boolean!' }, 'checkoutUrl');

const byOffice = (site, name) => async (order) =>
  (await site.as('office')).mutate(mutation(name, { id: 'ID!' }), order);

/**
 * Each ministry that sells, behind the same few verbs. It puts `stock` things on sale at $10 each. `read` gives how an
 * order stands (held, placed or ended), what is due, and what has gone back to the card.
 */
export const SELLERS = {
  async store(site, stock) {
    const product = await addProduct(await site.as('office'), { stock, isTaxable: false });
    return {
      linkPurpose: 'store-order',
      request: (quantity, details) => [PLACE, { input: orderOf(product, { quantity, ...details }) }],
      placed: ({ order }, { input }) => ({ ...order, email: input.email }),
      left: async () => stockOf(await site.as('office'), product),
      cancel: (order) => site.guest().mutate(WITHDRAW, order),
      cancelAsStaff: byOffice(site, 'orderCancel'),
      async read(order) {
        const { status, payment, totalCents, refundedCents } = await site.guest().query(BY_LINK, order);
        const stage = { checkout: 'held', open: 'placed' }[status] ?? 'ended';
        return { stage, dueCents: payment === 'unpaid' && stage !== 'ended' ? totalCents : 0, refundedCents };
      },
    };
  },

  async 'fish fry'(site, stock) {
    const items = [{ name: { en: 'Catfish' }, priceCents: 1000, stock }];
    const fry = await newFishFry(site, await site.as('office'), { day: inDays(20), items });
    const ticket =
      'query ($token: String!) { fishFryTicket(token: $token) { order { status money totalCents refundedCents } } }';
    return {
      linkPurpose: 'fish-fry-order',
      request: (quantity, details) => [PLACE_PLATES, fry.request([quantity], details)],
      placed: ({ ticket }, { input }) => ({ ...ticket.order, token: ticket.path.split('=')[1], email: input.email }),
      left: fry.left,
      cancel: (order) => site.guest().mutate(CANCEL, order),
      cancelAsStaff: byOffice(site, 'fishFryOrderCancel'),
      async read(order) {
        const { status, money, totalCents, refundedCents } = (await site.guest().query(ticket, order)).order;
        const stage = { held: 'held', confirmed: 'placed' }[status] ?? 'ended';
        return { stage, dueCents: ['cashDue', 'awaitingOnline'].includes(money) ? totalCents : 0, refundedCents };
      },
    };
  },

  async tickets(site, capacity) {
    const terms = { capacity, priceCents: 1000, largestParty: 60 };
    const { slug, date } = await addEvent(await site.as('office'), { day: inDays(20), startTime: '18:00' }, terms);
    const rsvp =
      'query ($token: String!) { eventRsvp(token: $token) { status balance { dueCents refundedCents refundingCents } } }';
    return {
      linkPurpose: 'rsvp',
      request: (partySize, { paysOnline, ...contact }) => [
        RSVP_CREATE,
        { dateId: date.id, input: { partySize, paysOnline, contact: someone(contact) } },
      ],
      placed: (answer, { input }) => ({ ...answer.rsvp, email: input.contact.email }),
      left: async () => (await site.guest().query(`{ event(slug: "${slug}") { date { seatsLeft } } }`)).date.seatsLeft,
      cancel: (order) => site.guest().mutate(RSVP_CANCEL, order),
      cancelAsStaff: byOffice(site, 'eventRegistrationCancel'),
      async read(order) {
        const { status, balance } = await site.guest().query(rsvp, order);
        const stage = { held: 'held', confirmed: 'placed' }[status] ?? 'ended';
        return { stage, dueCents: balance.dueCents, refundedCents: balance.refundedCents - balance.refundingCents };
      },
    };
  },
};
