import { eraseFormerDonors } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { isUnreferenced } from '#platform/database/referrers.ts';
import type { GiftImport } from '../entities/gift-import.ts';

const OWN_GIFTS = 'SELECT gift_id FROM gift_import_row WHERE import_id = $1 AND correction_id IS NULL';

/** `undone` lists each correction's key and gift, and `belongs` says which of that gift's lines it cancels. */
const cancelling = (undone: string, belongs: string): string => `
  WITH undone AS (${undone}), added AS (
    INSERT INTO gift_correction (key, gift_id, cause, author_name, created_at)
    SELECT key, gift_id, 'importUndone', $2, $3 FROM undone RETURNING id, key)
  INSERT INTO ledger_line (gift_id, fund_id, correction_id, cents, items)
  SELECT line.gift_id, fund_id, added.id, -sum(cents), -sum(items)
  FROM added JOIN undone USING (key) JOIN ledger_line line ON line.gift_id = undone.gift_id AND ${belongs}
  GROUP BY line.gift_id, fund_id, added.id HAVING sum(cents) <> 0 OR sum(items) <> 0`;

const REVERSE_GIFTS = cancelling(`SELECT 'undone:' || gift_id::text AS key, gift_id FROM (${OWN_GIFTS}) own`, 'true');

/** Those of gifts that were here before, unless the treasurer has since put the money back by hand. */
const CANCEL_REFUNDS = cancelling(
  `SELECT 'undone:' || correction_id::text AS key, imported.gift_id, correction_id
   FROM gift_import_row imported JOIN gift_correction refund ON refund.id = correction_id
   WHERE import_id = $1 AND imported.gift_id NOT IN (${OWN_GIFTS}) AND NOT EXISTS (
     SELECT FROM gift_correction later
     WHERE later.gift_id = imported.gift_id AND later.cause = 'reinstated' AND later.position > refund.position)`,
  'line.correction_id = undone.correction_id',
);

/**
 * The ledger is append-only, so an undo adds reversals. The reversed gifts lose their donor and are left out of lists.
 */
export async function undoGifts(tx: Context, { id }: GiftImport): Promise<void> {
  const run = (statement: string, ...more: unknown[]): Promise<unknown> => tx.db.query(statement, [id, ...more]);
  // Just after a large import, the planner still takes these tables for empty.
  await tx.db.query('ANALYZE gift, ledger_line, gift_import_row');
  await run(`SELECT count(*) FROM (SELECT FROM gift WHERE id IN (
    SELECT gift_id FROM gift_import_row WHERE import_id = $1) ORDER BY id FOR NO KEY UPDATE) held`);
  for (const statement of [CANCEL_REFUNDS, REVERSE_GIFTS]) await run(statement, tx.actor.name, tx.now);
  await run(`UPDATE gift SET person_id = NULL, guest_name = NULL, guest_email = NULL WHERE id IN (${OWN_GIFTS})`);
  await run(`DELETE FROM gift_import_row WHERE gift_id IN (${OWN_GIFTS})`);
  await run('DELETE FROM gift_import_row WHERE import_id = $1');
  const added = 'id IN (SELECT unnest(added_donor_ids) FROM gift_import WHERE id = $1)';
  await run(`SELECT FROM person WHERE ${added} ORDER BY id FOR UPDATE`);
  await run(`DELETE FROM person WHERE ${added} AND version = 1 AND ${await isUnreferenced(tx, 'person')}`);
  await eraseFormerDonors(tx);
}
