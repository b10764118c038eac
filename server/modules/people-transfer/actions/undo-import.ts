import { releaseImage } from '#modules/media';
import { allHandlers, CustomField, DETAIL_SCOPES, holdingChanges, visibleCustomFields } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { byColumn } from '#platform/database/insert-rows.ts';
import { isUnreferenced } from '#platform/database/referrers.ts';
import { PeopleImport, type UndoCounts } from '../entities/people-import.ts';
import { transferErrors } from '../errors.ts';
import { leaveNoMarks } from '../former-values.ts';
import { peopleImporter } from '../importer.ts';
import { assignFrom, BLANKS, type Tracked } from './write-plan.ts';

const ofThisImport = (table: Tracked, kind: string): string =>
  `change.import_id = $1 AND change.${table}_id = ${table}.id AND change.kind = '${kind}'`;

/** Containment alone would not notice what was added to a list. */
function isAsWritten(table: Tracked): string {
  const written = `('${BLANKS[table]}'::jsonb || change.after)`;
  const lists = table === 'person' ? ['tags', 'other_contacts', 'milestones', 'custom_values', 'former_ids'] : [];
  return [
    `to_jsonb(${table}) @> ${written}`,
    ...lists.map((list) => `to_jsonb(${table}.${list}) = ${written} -> '${list}'`),
  ].join(' AND ');
}

/** Rows that the import itself wrote do not count as a reason to keep a person. */
const LATER_RECORDS = { people_import_change: 'false', record_hold: 'false', consent: "other.source <> 'import'" };

const CONSENTS = "'{wants_email,wants_texts}'::text[]";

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
      SELECT change.id AS change_id, ${table}.id AS row_id, before - ${CONSENTS} AS wanted,
        (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(before - ${CONSENTS}) WHERE ${isRestorable}) AS old_values
      FROM people_import_change change, ${table}, to_jsonb(${table}) stands WHERE ${ofThisImport(table, 'updated')}),
    restored AS (
      UPDATE ${table} SET ${assignFrom(table, 'old_values')} FROM plan WHERE ${table}.id = row_id
      RETURNING change_id, old_values = wanted AS is_whole),`,
  );
}

/** A yes to texts that the import gave to someone who was here goes, unless they have answered since. */
async function takeBackAgreements({ db }: Context, importId: string): Promise<void> {
  await db.query(
    `WITH agreed AS (
       DELETE FROM consent said USING people_import_change change
       WHERE change.import_id = $1 AND change.kind = 'updated' AND change.after -> 'wants_texts' = 'true'
         AND said.person_id = change.person_id AND said.channel = 'text' AND said.source = 'import' AND said.is_granted
         AND NOT EXISTS (SELECT FROM consent later WHERE later.person_id = said.person_id AND later.channel = 'text'
           AND later.created_at > said.created_at)
       RETURNING said.person_id)
     UPDATE person SET wants_texts = false WHERE id IN (TABLE agreed)`,
    [importId],
  );
}

/** A field stays if anyone still has a value in it, or it was edited. */
async function removeFields(tx: Context, importId: string): Promise<void> {
  const unused = await tx.db.query<CustomField[]>(
    `SELECT field.* FROM custom_field field, people_import run WHERE run.id = $1 AND field.id = ANY(run.field_ids)
       AND field.version = 1 AND NOT EXISTS (SELECT FROM person WHERE custom_values ? field.id::text)`,
    [importId],
  );
  for (const field of unused) {
    for (const each of tx.modules) await each.beforeCustomFieldDeletion?.(tx, field);
    await tx.db.delete(CustomField, { id: field.id });
  }
}

/** Of each photo that was imported and the one that it replaced, whichever nobody has afterwards is removed. */
async function releasePhotos(tx: Context, importId: string): Promise<void> {
  const photos = await tx.db.query<{ id: string | null }[]>(
    `SELECT unnest(ARRAY[after ->> 'photo_id', replaced_photo_id::text]) AS id FROM people_import_change
     WHERE import_id = $1 AND before ? 'photo_id'`,
    [importId],
  );
  for (const { id } of photos) await releaseImage(tx, id);
}

async function takeBack(tx: Context, id: string): Promise<UndoCounts> {
  // Waits for transactions that are adding rows for these people, so that those rows are seen.
  for (const table of ['person', 'household'] as const) {
    const touched = `SELECT ${table}_id FROM people_import_change WHERE import_id = $1 AND kind <> 'unchanged'`;
    await count(tx, `SELECT FROM ${table} WHERE id IN (${touched}) ORDER BY id FOR UPDATE`, id);
  }
  await leaveNoMarks(tx);
  await releasePhotos(tx, id);
  await takeBackAgreements(tx, id);
  const restored = await restoreUpdated(tx, 'person', id);
  const removed = await removeAdded(tx, 'person', id);
  await restoreUpdated(tx, 'household', id);
  await removeAdded(tx, 'household', id);
  await removeFields(tx, id);
  await tx.db.query(
    `DELETE FROM people_import_change WHERE import_id = $1 AND (kind = 'unchanged' OR person_id IS NULL)`,
    [id],
  );
  const kept = await count(
    tx,
    'UPDATE people_import_change SET before = NULL, after = NULL, replaced_photo_id = NULL WHERE import_id = $1 RETURNING person_id',
    id,
  );
  return { removed, restored, kept };
}

/** Whoever may not see a detail or a field may not wipe it either. */
async function refuseGuarded(tx: Context, { id, fieldIds }: PeopleImport): Promise<void> {
  const details = Object.entries(DETAIL_SCOPES).filter(([, scope]) => !can(tx.actor, scope));
  const visible = (await visibleCustomFields(tx)).map((field) => field.id);
  const fields = (await tx.db.find(CustomField)).map((field) => field.id).filter((each) => !visible.includes(each));
  const written = await tx.db.query<unknown[]>(
    `SELECT 1 FROM people_import_change WHERE import_id = $1 AND (after ?| $2::text[] OR EXISTS (
       SELECT FROM unnest($3::text[]) field
       WHERE after -> 'custom_values' ? field
         AND after -> 'custom_values' -> field IS DISTINCT FROM before -> 'custom_values' -> field)) LIMIT 1`,
    [id, Object.keys(byColumn(Object.fromEntries(details))), fields],
  );
  if (written.length > 0 || fieldIds.some((each) => fields.includes(each))) throw transferErrors.IMPORT_UNDO_GUARDED();
}

/** Takes back what an import did, except where that would lose something that happened since. */
export function undoImport(ctx: Context, id: string): Promise<PeopleImport> {
  return peopleImporter.undo(ctx, id, async (tx, run) => {
    await refuseGuarded(tx, run);
    // Just after a large import, the planner still takes these tables for empty.
    await tx.db.query('ANALYZE person, household, people_import_change');
    const affected = await tx.db.query<{ id: string }[]>(
      `SELECT person_id AS id FROM people_import_change WHERE import_id = $1 AND kind <> 'unchanged' AND person_id IS NOT NULL
       UNION SELECT person.id FROM people_import_change change JOIN person USING (household_id) WHERE import_id = $1`,
      [id],
    );
    const personIds = affected.map((person) => person.id);
    // No notifications: the removed addresses came from the file, and may be thousands of wrong ones.
    const undoCounts = await holdingChanges(tx, { personIds, cause: 'import', notifies: false, isUndo: true }, () =>
      takeBack(tx, id),
    );
    await tx.db.update(PeopleImport, { id }, { undoCounts });
  });
}
