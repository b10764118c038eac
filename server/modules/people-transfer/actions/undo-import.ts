import { allHandlers, holdingChanges } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { isUnreferenced } from '#platform/database/referrers.ts';
import { PeopleImport, type UndoCounts } from '../entities/people-import.ts';
import { peopleImporter } from '../importer.ts';
import { assignFrom, type Tracked } from './write-plan.ts';

const ofThisImport = (table: Tracked, kind: string): string =>
  `change.import_id = $1 AND change.${table}_id = ${table}.id AND change.kind = '${kind}'`;

/** Containment alone would not notice a tag that was added. */
const isAsWritten = (table: Tracked): string =>
  `to_jsonb(${table}) @> change.after AND coalesce(to_jsonb(${table}) -> 'tags' = change.after -> 'tags', true)`;

/** Rows that the import itself wrote do not count as a reason to keep a person. */
const LATER_RECORDS = { people_import_change: 'false', record_hold: 'false', consent: "other.source <> 'import'" };

async function count({ db }: Context, rows: string, importId: string, earlierSteps = ''): Promise<number> {
  const statement = `WITH ${earlierSteps} counted AS (${rows}) SELECT count(*)::int FROM counted`;
  return (await db.query<{ count: number }[]>(statement, [importId]))[0]?.count ?? 0;
}

/** By table, which rows count for a caller who may not know of the others. */
function seenBy(ctx: Context): Record<string, string> {
  const giving = allHandlers(ctx).flatMap(({ scope, columns }) => (scope === 'admin:giving' ? columns : []));
  const unseen = can(ctx.actor, 'admin:giving') ? [] : giving.map((column) => column.replace(/\..*/, ''));
  return {
    ...Object.fromEntries(unseen.map((table) => [table, 'false'])),
    prayer: "NOT other.is_anonymous AND other.audience <> 'group'",
    ...(!can(ctx.actor, 'admin:pastoral') && {
      prayer: "NOT other.is_anonymous AND other.audience IN ('everyone', 'members')",
      inbox_item: 'NOT other.is_confidential',
      person_note: 'NOT other.is_pastoral',
    }),
    // A statement or a pastor's reply. Campaign messages are counted through their recipient rows.
    message: 'false',
    person: 'other.deleted_at IS NULL',
  };
}

/** A person whose only rows are hidden from the caller is soft-deleted, since keeping them would reveal those rows. */
async function removeAdded(tx: Context, table: Tracked, importId: string): Promise<number> {
  const isRemovable = async (counted: Record<string, string>): Promise<string> =>
    [ofThisImport(table, 'added'), isAsWritten(table), await isUnreferenced(tx, table, counted)].join(' AND ');
  const deletion = `DELETE FROM ${table} USING people_import_change change WHERE ${await isRemovable(LATER_RECORDS)}`;
  const marking = `marked AS (UPDATE ${table} SET deleted_at = now() FROM people_import_change change
    WHERE ${await isRemovable({ ...LATER_RECORDS, ...seenBy(tx) })} RETURNING change.id),`;
  const forgetting = 'DELETE FROM people_import_change WHERE id IN (TABLE marked) RETURNING 1';
  return (await count(tx, `${deletion} RETURNING 1`, importId)) + (await count(tx, forgetting, importId, marking));
}

/**
 * Restores each value that has not changed since the import, and deletes the changes that were fully undone. It keeps
 * opt-outs, phones that have since given consent, and the trust level of addresses that were not all restored.
 */
async function restoreUpdated(tx: Context, table: Tracked, importId: string): Promise<number> {
  const isRestorable = `stands -> key = change.after -> key AND CASE key
    WHEN 'phone' THEN stands -> 'wants_texts' = 'false'
    WHEN 'address_trust' THEN stands @> change.after AND stands -> 'wants_texts' = 'false'
    WHEN 'household_id' THEN value = 'null' OR EXISTS (
      SELECT FROM household old WHERE old.id = (value #>> '{}')::uuid AND old.deleted_at IS NULL)
    ELSE true END`;
  return count(
    tx,
    `DELETE FROM people_import_change WHERE id IN (SELECT change_id FROM restored WHERE is_whole) RETURNING 1`,
    importId,
    `plan AS (
      SELECT change.id AS change_id, ${table}.id AS row_id, before - 'wants_email' AS wanted,
        (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(before - 'wants_email') WHERE ${isRestorable}) AS old_values
      FROM people_import_change change, ${table}, to_jsonb(${table}) stands WHERE ${ofThisImport(table, 'updated')}),
    restored AS (
      UPDATE ${table} SET ${assignFrom(table, 'old_values')} FROM plan WHERE ${table}.id = row_id
      RETURNING change_id, old_values = wanted AS is_whole),`,
  );
}

async function takeBack(tx: Context, id: string): Promise<UndoCounts> {
  // Waits for transactions that are adding rows for these people, so that those rows are seen.
  for (const table of ['person', 'household'] as const) {
    const touched = `SELECT ${table}_id FROM people_import_change WHERE import_id = $1 AND kind <> 'unchanged'`;
    await count(tx, `SELECT FROM ${table} WHERE id IN (${touched}) ORDER BY id FOR UPDATE`, id);
  }
  const restored = await restoreUpdated(tx, 'person', id);
  const removed = await removeAdded(tx, 'person', id);
  await restoreUpdated(tx, 'household', id);
  await removeAdded(tx, 'household', id);
  await tx.db.query(
    `DELETE FROM people_import_change WHERE import_id = $1 AND (kind = 'unchanged' OR person_id IS NULL)`,
    [id],
  );
  const kept = await count(
    tx,
    'UPDATE people_import_change SET before = NULL, after = NULL WHERE import_id = $1 RETURNING person_id',
    id,
  );
  return { removed, restored, kept };
}

/** Takes back what an import did, except where that would lose something that happened since. */
export function undoImport(ctx: Context, id: string): Promise<PeopleImport> {
  return peopleImporter.undo(ctx, id, async (tx) => {
    // Just after a large import, the planner still takes these tables for empty.
    await tx.db.query('ANALYZE person, household, people_import_change');
    const affected = await tx.db.query<{ id: string }[]>(
      `SELECT person_id AS id FROM people_import_change WHERE import_id = $1 AND kind <> 'unchanged' AND person_id IS NOT NULL
       UNION SELECT person.id FROM people_import_change change JOIN person USING (household_id) WHERE import_id = $1`,
      [id],
    );
    const personIds = affected.map((person) => person.id);
    // No notifications: the removed addresses came from the file, and may be thousands of wrong ones.
    const undoCounts = await holdingChanges(tx, { personIds, cause: 'import', notifies: false }, () =>
      takeBack(tx, id),
    );
    await tx.db.update(PeopleImport, { id }, { undoCounts });
  });
}
