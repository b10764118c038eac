import { mutation } from './caller.ts';
import { newcomer } from './inbox.ts';

const ORDER = 'id number status money totalCents pickupTime refundedCents';
const [ID, TOKEN] = [{ id: 'ID!' }, { token: 'String!' }];

export const PLACE = mutation(
  'fishFryOrderPlace',
  { dateId: 'ID!', input: 'FishFryOrderInput!' },
  `checkoutUrl ticket { path order { ${ORDER} } }`,
);
export const SAVE_MENU = mutation('fishFryMenuSave', { ...ID, input: 'FishFryMenuInput!' });
export const CANCEL = mutation('fishFryTicketCancel', TOKEN);
const OPEN_COUNTER = mutation('fishFryCounterOpen', ID, 'path');
export const HAND_OVER = mutation('fishFryHandOver', { ...TOKEN, ...ID });
export const SELL = mutation('fishFryWalkUpSell', { ...TOKEN, input: 'FishFryWalkUpInput!' }, 'order { id number }');

const tokenIn = (path) => path.split('#token=')[1];

export const ITEMS = [
  { name: { en: 'Catfish', es: 'Bagre' }, priceCents: 1299, stock: 10 },
  { name: { en: 'Soda', es: 'Refresco' }, priceCents: 155, isPlate: false },
];

/** Published, from 17:00 to 19:00, with the two ITEMS. */
export async function newFishFry(site, staff, { day = '2031-03-07', ...menu } = {}) {
  const create = mutation(
    'fishFryCreate',
    { input: 'EventInput!', schedule: 'EventScheduleInput!' },
    'fishFry { id date { event { id slug } } }',
  );
  const input = { title: { en: 'Lenten fry', es: 'Pescado de Cuaresma' }, publishing: { status: 'published' } };
  const { id, date } = (await staff.mutate(create, { input, schedule: { day, startTime: '17:00', endTime: '19:00' } }))
    .fishFry;
  await staff.mutate(SAVE_MENU, { id, input: { items: ITEMS, ...menu } });
  const offer = () =>
    site.guest().query(`{ fishFryMenu(dateId: "${id}") { isOpen items { id left } pickups { time platesLeft } } }`);
  const { items } = await offer();
  const lines = (...quantities) => quantities.map((quantity, index) => ({ itemId: items[index].id, quantity }));
  const request = (quantities, details = {}) => ({
    dateId: id,
    input: { ...newcomer(), pickupTime: '17:30', lines: lines(...quantities), ...details },
  });
  const FIGURES = 'orders plates cashCents onlineCents takingsCents cashDueCents toReturnCents';
  return {
    id,
    event: date.event,
    items,
    lines,
    request,
    offer,
    left: async () => (await offer()).items[0].left,
    figures: async () => (await staff.query(`{ adminFishFry(id: "${id}") { figures { ${FIGURES} } } }`)).figures,
    counter: async () => tokenIn((await staff.mutate(OPEN_COUNTER, { id })).path),
    async order(quantities, details?) {
      const sent = request(quantities, details);
      const { ticket, checkoutUrl } = await site.guest().mutate(PLACE, sent);
      const token = tokenIn(ticket.path);
      const now = async () =>
        (await site.guest().query(`{ fishFryTicket(token: "${token}") { order { ${ORDER} } } }`)).order;
      return { ...ticket.order, email: sent.input.email, checkoutUrl, token, now };
    },
  };
}
