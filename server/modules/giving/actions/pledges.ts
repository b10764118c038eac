import { LessThanOrEqual, MoreThanOrEqual, Not } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { day, line, readChanges } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { Pledge } from '../entities/pledge.ts';
import { givingErrors } from '../errors.ts';
import { giftDay } from '../gift-days.ts';
import { holdDonor, usableFund } from './read-references.ts';

interface PledgeInput {
  personId?: string | null;
  fundId?: string | null;
  cents?: number | null;
  startsOn?: string | null;
  endsOn?: string | null;
  isForHousehold?: boolean | null;
}

async function readPledge(tx: Context, input: PledgeInput, keptFundId?: string): Promise<Partial<Pledge>> {
  const changes = readChanges(input, {
    personId: line(36),
    fundId: await usableFund(tx, keptFundId),
    cents: amount(100),
    startsOn: giftDay(tx.now),
    endsOn: day,
    isForHousehold: Boolean,
  });
  if (changes.personId) await holdDonor(tx, changes.personId);
  return changes;
}

/** Refuses overlapping pledges, which would each count the same gifts. */
async function save(tx: Context, draft: Pledge): Promise<Pledge> {
  const { personId, fundId, startsOn, endsOn } = draft;
  if (endsOn < startsOn) throw givingErrors.GIFT_DAYS_BACKWARD('endsOn', { first: startsOn });
  await advisoryLock(tx, `pledges:${personId}`);
  const pledge = await tx.db.save(Pledge, draft);
  const sameDays = { startsOn: LessThanOrEqual(endsOn), endsOn: MoreThanOrEqual(startsOn) };
  if (await tx.db.existsBy(Pledge, { id: Not(pledge.id), personId, fundId, ...sameDays })) {
    throw givingErrors.PLEDGE_OVERLAPS();
  }
  await audit(tx, pledge.id);
  return pledge;
}

export function addPledge(ctx: Context, input: PledgeInput): Promise<Pledge> {
  const blank = { personId: null, fundId: null, cents: null, startsOn: null, endsOn: null };
  return inTransaction(ctx, async (tx) => save(tx, tx.db.create(Pledge, await readPledge(tx, { ...blank, ...input }))));
}

export function updatePledge(ctx: Context, id: string, input: PledgeInput, version?: number | null): Promise<Pledge> {
  return inTransaction(ctx, async (tx) => {
    const pledge = await lockForEdit(tx, Pledge, { id, version });
    return save(tx, edited(pledge, await readPledge(tx, input, pledge.fundId)));
  });
}

export function deletePledge(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockForEdit(tx, Pledge, { id });
    await tx.db.delete(Pledge, { id });
    await audit(tx, id);
  });
}
