import {
  addCorrection,
  Correction,
  Fund,
  MOST_FUNDS,
  NEW_DONOR,
  recordNewGifts,
  standingShares,
  type NewGift,
} from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { insertRows } from '#platform/database/insert-rows.ts';
import { lastPlace } from '#platform/database/ordering.ts';
import { found } from '#platform/errors.ts';
import { BLANK } from '#platform/text/translation.ts';
import { GiftImport, ImportedRow } from '../entities/gift-import.ts';
import { donorName } from '../match-donors.ts';
import type { GiftPlan } from '../plan-gifts.ts';
import type { Step } from '../step.ts';

const PART = 1000;

function* inParts<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += PART) yield items.slice(start, start + PART);
}

async function addFundsAndDonors(
  tx: Context,
  { steps, funds, newDonors, table: { language } }: GiftPlan,
): Promise<void> {
  const used = new Set(
    steps.flatMap(({ outcome, lines }) => (outcome === 'added' ? lines.map(({ fundId }) => fundId) : [])),
  );
  for (const { id, name } of funds.filter((fund) => fund.isNew && used.has(fund.id))) {
    const fund = { id, name: { ...BLANK, [language]: name }, description: BLANK, status: 'office' };
    const position = await lastPlace(tx, Fund, MOST_FUNDS);
    await insertRows(tx, 'fund', 'id, name, description, status, position', [{ ...fund, position }]);
  }
  for (const donors of inParts(newDonors)) {
    const people = donors.map((donor) => ({ ...donor, ...NEW_DONOR, language }));
    await insertRows(tx, 'person', 'id, first_name, last_name, email, status, wants_email, language', people);
  }
}

function giftOf(importId: string, { gift: { donor, row, ...details }, personId, lines }: Step): NewGift {
  const guest = donor && !personId ? { guestName: donorName(donor) || null, guestEmail: donor.email } : {};
  return { ...details, ...guest, key: `import:${importId}:${row}`, source: 'import', personId, lines };
}

async function writeRefund(tx: Context, importId: string, giftId: string, step: Step): Promise<void> {
  const { gift, lines, fingerprint } = step;
  const key = `import:${importId}:${gift.row}`;
  const reason = [gift.givenOn, gift.note].filter(Boolean).join(' · ');
  await addCorrection(tx, { giftId, key, cause: 'refund', reason }, async () => {
    const left = await standingShares(tx, giftId);
    const fits = lines.every(({ fundId, cents }) =>
      left.some((each) => each.fundId === fundId && each.cents >= -cents),
    );
    if (!fits) throw new Error('A gift was corrected during the import');
    return lines.map((line) => ({ ...line, items: 0 }));
  });
  const { id: correctionId } = await tx.db.findOneByOrFail(Correction, { key });
  await tx.db.insert(ImportedRow, { fingerprint, importId, giftId, correctionId });
}

export async function writeGifts(
  tx: Context,
  importId: string,
  plan: GiftPlan,
  onProgress?: (fraction: number) => Promise<void>,
): Promise<void> {
  await addFundsAndDonors(tx, plan);
  const giftIds = new Map<Step | undefined, string | undefined>();
  for (const steps of inParts(plan.steps.filter(({ outcome }) => outcome === 'added'))) {
    const ids = await recordNewGifts(
      tx,
      steps.map((step) => giftOf(importId, step)),
    );
    steps.forEach((step, index) => giftIds.set(step, ids[index]));
    const rows = steps.map((step) => ({
      importId,
      fingerprint: step.fingerprint,
      giftId: giftIds.get(step),
      donorKey: step.gift.donor?.key,
    }));
    await insertRows(tx, 'gift_import_row', 'import_id, fingerprint, gift_id, donor_key', rows);
    await onProgress?.(giftIds.size / plan.counts.added);
  }
  for (const step of plan.steps.filter(({ outcome }) => outcome === 'refund')) {
    const giftId = typeof step.reverses === 'string' ? step.reverses : found(giftIds.get(step.reverses));
    await writeRefund(tx, importId, giftId, step);
  }
  // Last, since the job reports its progress to this row from another connection.
  await tx.db.update(GiftImport, { id: importId }, { addedDonorIds: plan.newDonors.map(({ id }) => id) });
}
