import { Any, Not } from 'typeorm';
import { ChurchEvent, EventDate, type PaymentChoice } from '#modules/events';
import { LEAST_CENTS } from '#modules/payments';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { line, listOf, readChanges, readFields, required, wholeNumber, type Validator } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { replacing } from '#platform/text/translated-table.ts';
import { optionalTranslation, revised, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Menu, MenuItem } from '../entities/menu.ts';
import { loadItems, lockFishFry, menuOf } from '../queries/fish-fry.ts';
import { MOST_MENU_ITEMS } from './basket.ts';

type GivenItem = Omit<MenuItem, 'id' | 'createdAt' | 'eventId' | 'position'> & { id?: string | null };

const DEAREST_CENTS = 100_000;

const orNone =
  (min: number, max: number): Validator<number | null | undefined, number | null> =>
  (given) =>
    typeof given === 'number' ? wholeNumber(min, max)(given) : null;

interface MenuItemInput {
  id?: string | null;
  name: GivenTranslation;
  description?: GivenTranslation;
  priceCents?: number | null;
  isPlate: boolean;
  stock?: number | null;
}

const readItem = (item: MenuItemInput): GivenItem =>
  readFields(item, {
    id: (given) => given,
    name: translation(line(80)),
    description: optionalTranslation(line(200)),
    priceCents: (given) => (given === 0 ? 0 : amount(LEAST_CENTS, DEAREST_CENTS)(given)),
    isPlate: (given) => given,
    stock: orNone(0, 100_000),
  });

/** An item keeps its id, and with it the count of what has been sold. */
async function replaceItems(tx: Context, eventId: string, given: GivenItem[]): Promise<void> {
  const unclaimed = new Map((await loadItems(tx, eventId)).map((item) => [item.id, item]));
  const items = given.map(({ id, ...item }, position) => {
    const old = unclaimed.get(id ?? '');
    unclaimed.delete(id ?? '');
    const kept = old && {
      id: old.id,
      name: revised(old.name, item.name),
      description: revised(old.description, item.description),
    };
    return { ...item, ...kept, eventId, position };
  });
  const saved = await tx.db.save(MenuItem, items);
  await tx.db.delete(MenuItem, { eventId, id: Not(Any(saved.map(({ id }) => id))) });
}

interface MenuInput {
  items?: MenuItemInput[] | null;
  pickupMinutes?: number | null;
  platesPerPickup?: number | null;
  closesHoursBefore?: number | null;
  paymentChoice?: PaymentChoice | null;
}

export function saveMenu(ctx: Context, dateId: string, input: MenuInput, version?: number | null): Promise<void> {
  const { items, ...terms } = readChanges(input, {
    items: listOf(readItem, MOST_MENU_ITEMS),
    pickupMinutes: wholeNumber(10, 240),
    platesPerPickup: orNone(1, 10_000),
    closesHoursBefore: orNone(0, 720),
    paymentChoice: (given) => required(given),
  });
  return inTransaction(ctx, async (tx) => {
    const { event } = await lockFishFry(tx, dateId);
    const menu = await menuOf(tx, event.id);
    if ((version ?? menu.version) !== menu.version)
      throw commonErrors.EDIT_CONFLICT(undefined, { version: menu.version });
    await tx.db.save(Menu, { ...menu, ...terms, version: menu.version + 1 });
    if (items) await replaceItems(tx, event.id, items);
    await tx.db.update(ChurchEvent, { id: event.id }, { isSample: false });
    await audit(tx, event.title);
  });
}

export async function rewordItem(tx: Context, item: MenuItem, changes: Partial<MenuItem>): Promise<void> {
  const { eventId } = item;
  const { version } = await menuOf(tx, eventId);
  const date = found(await tx.db.findOneBy(EventDate, { eventId }));
  await saveMenu(tx, date.id, { items: replacing(await loadItems(tx, eventId), item, changes) }, version);
}

export async function copyMenu(tx: Context, original: ChurchEvent, copy: ChurchEvent): Promise<void> {
  await tx.db.insert(Menu, { ...(await menuOf(tx, original.id)), id: copy.id, version: 1 });
  const items = await loadItems(tx, original.id);
  await tx.db.insert(
    MenuItem,
    items.map(({ id: _, createdAt: _created, ...item }) => ({ ...item, eventId: copy.id })),
  );
}
