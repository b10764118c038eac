import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, listOf, optional, readChanges, readFields } from '#platform/input.ts';
import { amount, MOST_CENTS } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { BatchEntry } from '../entities/batch-entry.ts';
import { Batch } from '../entities/batch.ts';
import type { GiftMethod } from '../entities/gift.ts';
import { givingErrors } from '../errors.ts';
import { giftDay } from '../gift-days.ts';
import { entriesTotal, isFirstCounter } from '../queries/batches.ts';
import { holdDonor, usableFund } from './read-references.ts';
import { recordNewGifts } from './record-gift.ts';

const MOST_ENTRIES = 1000;
const MOST_LINES = 10;

/** Any change reopens the batch, so the first counter must confirm it again. */
const REOPENED = { status: 'open', counterId: null, counterName: null } as const;

const count = amount(0, MOST_CENTS * 100);

interface GiftBatchInput {
  name?: string | null;
  receivedOn?: string | null;
  depositedOn?: string | null;
  countedCents?: number | null;
}

function readBatch({ now }: Context, input: GiftBatchInput): Partial<Batch> {
  return readChanges(input, {
    name: line(120),
    receivedOn: giftDay(now),
    depositedOn: giftDay(now),
    countedCents: (given) => (given === null ? null : count(given)),
  });
}

async function save(tx: Context, batch: Batch): Promise<Batch> {
  const { name, receivedOn, depositedOn } = batch;
  if (depositedOn < receivedOn) throw givingErrors.GIFT_DAYS_BACKWARD('depositedOn', { first: receivedOn });
  await audit(tx, `${name} ${receivedOn}`);
  return tx.db.save(Batch, batch);
}

/** Locks a batch that is not closed, and saves the changes that `work` returns. */
function change(
  ctx: Context,
  target: { id: string; version?: number | null },
  work: (tx: Context, batch: Batch) => Promise<Partial<Batch>> | Partial<Batch>,
): Promise<Batch> {
  return inTransaction(ctx, async (tx) => {
    const batch = await lockForEdit(tx, Batch, target);
    if (batch.status === 'closed') throw givingErrors.BATCH_CLOSED();
    return save(tx, edited(batch, await work(tx, batch)));
  });
}

export function addBatch(ctx: Context, input: GiftBatchInput): Promise<Batch> {
  const details = readBatch(ctx, { name: null, receivedOn: null, depositedOn: null, ...input });
  return inTransaction(ctx, (tx) => save(tx, tx.db.create(Batch, details)));
}

export function updateBatch(ctx: Context, id: string, input: GiftBatchInput, version?: number | null): Promise<Batch> {
  return change(ctx, { id, version }, (tx) => ({ ...readBatch(tx, input), ...REOPENED }));
}

export function deleteBatch(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await change(tx, { id }, () => ({}));
    await tx.db.delete(Batch, { id });
  });
}

interface GiftBatchLineInput {
  fundId: string;
  cents?: number | null;
}

interface GiftBatchEntryInput {
  key: string;
  personId?: string | null;
  method: GiftMethod;
  givenOn?: string | null;
  reference?: string | null;
  description?: string | null;
  note?: string | null;
  lines: GiftBatchLineInput[];
}

async function readEntry(tx: Context, input: GiftBatchEntryInput): Promise<Partial<BatchEntry> & { key: string }> {
  const isInKind = input.method === 'inKind';
  const fundId = await usableFund(tx);
  const share = (given: GiftBatchLineInput): { fundId: string; cents: number } =>
    readFields(given, { fundId, cents: isInKind ? () => 0 : amount(1) });
  const entry = readFields(input, {
    key: line(100),
    givenOn: optional(giftDay(tx.now)),
    reference: optional(line(60)),
    description: isInKind ? line(300) : () => null,
    note: optional(line(300)),
    lines: listOf(share, isInKind ? 1 : MOST_LINES),
  });
  if (entry.lines.length === 0) throw commonErrors.REQUIRED('lines');
  const repeat = entry.lines.findIndex(
    (each, at) => entry.lines.findIndex((other) => other.fundId === each.fundId) < at,
  );
  if (repeat >= 0) throw givingErrors.FUND_REPEATED(`lines.${repeat}.fundId`);
  return { ...entry, method: input.method, personId: input.personId ? (await holdDonor(tx, input.personId)).id : null };
}

export function saveEntry(ctx: Context, batchId: string, input: GiftBatchEntryInput): Promise<Batch> {
  return change(ctx, { id: batchId }, async (tx) => {
    const entry = await readEntry(tx, input);
    if ((await tx.db.update(BatchEntry, { batchId, key: entry.key }, entry)).affected) return REOPENED;
    if ((await tx.db.countBy(BatchEntry, { batchId })) >= MOST_ENTRIES) {
      throw commonErrors.TOO_MANY(undefined, { limit: MOST_ENTRIES });
    }
    await tx.db.insert(BatchEntry, { ...entry, batchId });
    return REOPENED;
  });
}

export function removeEntry(ctx: Context, batchId: string, key: string): Promise<Batch> {
  return change(ctx, { id: batchId }, async (tx) => {
    if (!(await tx.db.delete(BatchEntry, { batchId, key })).affected) throw commonErrors.NOT_FOUND();
    return REOPENED;
  });
}

/** Locked, so that a merge cannot move one to another person while the batch closes. */
const entriesOf = ({ db }: Context, batchId: string): Promise<BatchEntry[]> =>
  db.find(BatchEntry, { where: { batchId }, order: { position: 'ASC' }, lock: { mode: 'pessimistic_write' } });

/** The first counter confirms that the entries match the money counted. */
export function finishCount(ctx: Context, id: string, given?: number | null): Promise<Batch> {
  return change(ctx, { id }, async (tx, batch) => {
    const { countedCents } = readFields({ countedCents: given ?? batch.countedCents }, { countedCents: count });
    const entries = await entriesOf(tx, id);
    if (entries.length === 0) throw givingErrors.BATCH_EMPTY();
    const entered = entriesTotal(entries);
    if (entered !== countedCents) {
      throw givingErrors.BATCH_DOES_NOT_MATCH('countedCents', {
        entered: formatDollars(entered),
        counted: formatDollars(countedCents),
        difference: formatDollars(Math.abs(entered - countedCents)),
      });
    }
    return { status: 'counted', countedCents, counterId: tx.actor.accountId ?? null, counterName: tx.actor.name };
  });
}

/** A second person confirms the count, which posts every entry to the ledger at once. */
export function closeBatch(ctx: Context, id: string, version?: number | null): Promise<Batch> {
  return change(ctx, { id }, async (tx, batch) => {
    if (batch.status !== 'counted') throw givingErrors.BATCH_NOT_COUNTED();
    if (isFirstCounter(batch, tx.actor)) throw givingErrors.BATCH_NEEDS_SECOND_PERSON();
    if ((version ?? batch.version) !== batch.version) throw givingErrors.BATCH_CHANGED();
    const entries = await entriesOf(tx, id);
    await recordNewGifts(
      tx,
      entries.map((entry, index) => ({
        ...entry,
        key: `batch:${id}:${String(index).padStart(4, '0')}`,
        source: 'batch',
        givenOn: entry.givenOn ?? batch.receivedOn,
        depositedOn: ['cash', 'check'].includes(entry.method) ? batch.depositedOn : null,
      })),
    );
    await tx.db.delete(BatchEntry, { batchId: id });
    return { status: 'closed', confirmerName: tx.actor.name, closedAt: tx.now };
  });
}
