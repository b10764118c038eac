import { randomUUID } from 'node:crypto';
import { advisoryLock, type Context } from '#platform/context.ts';
import { insertRows } from '#platform/database/insert-rows.ts';
import { sum } from '#platform/money/cents.ts';
import { Gift } from '../entities/gift.ts';
import type { LedgerLine } from '../entities/ledger-line.ts';

export interface FundShare {
  fundId: string;
  cents: number;
}

export const centsOf = (rows: readonly { cents: number }[]): number => sum(rows.map(({ cents }) => cents));

type Essentials = 'key' | 'givenOn' | 'method';

export interface NewGift extends Pick<Gift, Essentials>, Partial<Omit<Gift, Essentials | 'id' | 'createdAt'>> {
  /** All that the donor paid, covered fees included. A gift in kind has one line of 0 cents. */
  lines: FundShare[];
}

/** A gift's first ledger lines. Callers validate input, so a wrong amount here is a bug. */
function openingLines(giftId: string, gift: NewGift): Omit<LedgerLine, 'id' | 'correctionId'>[] {
  const { lines, method, key } = gift;
  const isSound =
    method === 'inKind'
      ? lines.length === 1 && lines[0]?.cents === 0
      : lines.length > 0 && lines.every(({ cents }) => Number.isInteger(cents) && cents > 0);
  if (!isSound) throw new Error(`The gift ${key} has no sound lines`);
  return lines.map(({ fundId, cents }) => ({ giftId, fundId, cents, items: method === 'inKind' ? 1 : 0 }));
}

const COLUMNS = `id, created_at, key, source, person_id, account_id, guest_name, guest_email, language, given_on,
  deposited_on, method, reference, description, note, batch_id`;

/** Adds many gifts at once, and returns their ids. It fails if a key is already there. */
export async function recordNewGifts(tx: Context, given: NewGift[]): Promise<string[]> {
  const gifts = given.map((gift) => ({
    ...gift,
    source: gift.source ?? 'online',
    id: randomUUID(),
    createdAt: tx.now,
  }));
  const lines = gifts.flatMap((gift) => openingLines(gift.id, gift));
  await insertRows(tx, 'gift', COLUMNS, gifts);
  await insertRows(tx, 'ledger_line', 'gift_id, fund_id, cents, items', lines);
  return gifts.map(({ id }) => id);
}

/** Adds a gift to the ledger, once for each key. A closed fund takes it too, since the money has already come. */
export async function recordGift(tx: Context, given: NewGift): Promise<{ gift: Gift; isNew: boolean }> {
  const { key } = given;
  await advisoryLock(tx, `gift:${key}`);
  const known = await tx.db.findOneBy(Gift, { key });
  if (!known) await recordNewGifts(tx, [given]);
  return { gift: known ?? (await tx.db.findOneByOrFail(Gift, { key })), isNew: !known };
}
