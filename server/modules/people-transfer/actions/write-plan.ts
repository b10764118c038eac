import { allHandlers, createCustomField, holdingChanges, holdNewRecords } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { byColumn } from '#platform/database/insert-rows.ts';
import { PeopleImport } from '../entities/people-import.ts';
import { leaveNoMarks } from '../former-values.ts';
import type { Update } from '../planning/plan-households.ts';
import type { Plan, Step } from '../planning/plan.ts';

export type Tracked = 'person' | 'household';

/** The columns that an import may write. */
const WRITTEN: Record<Tracked, string[]> = {
  person: [
    ...['first_name', 'last_name', 'nickname', 'email', 'phone', 'birth_date', 'status', 'language', 'is_child'],
    ...['tags', 'household_id', 'wants_email', 'wants_texts', 'suffix', 'is_organization', 'phone_kind', 'gender'],
    ...['other_contacts', 'marital_status', 'anniversary', 'graduation_year', 'died_on', 'allergies', 'medical_notes'],
    ...['background_checked_on', 'background_check_expires_on', 'milestones', 'custom_values', 'former_ids'],
  ],
  household: ['name', 'greeting', 'street', 'city', 'region', 'postal_code'],
};

/** What a new row has where the file says nothing. The record of an import leaves these out. */
export const BLANKS: Record<Tracked, string> = {
  person: JSON.stringify({
    ...Object.fromEntries([...WRITTEN.person, 'photo_id', 'deleted_at'].map((column) => [column, null])),
    ...{ tags: [], other_contacts: [], milestones: [], custom_values: {}, former_ids: [] },
    ...{ is_organization: false, wants_texts: false, is_approved: false, address_trust: 'trusted' },
  }),
  household: JSON.stringify({ greeting: null, deleted_at: null }),
};

const BATCH = 1000;

interface Write {
  id: string;
  version?: number;
  fingerprint?: string | null;
  before?: object;
  after: object;
}

const SOURCE =
  'jsonb_to_recordset($2::jsonb) AS source (id uuid, version int, fingerprint text, before jsonb, after jsonb)';

/** Sets a row's columns to those in a JSON object, and leaves the others as they are. */
export function assignFrom(table: Tracked, json: string): string {
  const columns = [...WRITTEN[table], ...(table === 'person' ? ['address_trust', 'photo_id'] : [])].join(', ');
  return `version = ${table}.version + 1, (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(${table}, ${json}))`;
}

const insertion = (table: Tracked): string => `
  WITH source AS (SELECT * FROM ${SOURCE}), written AS (
    INSERT INTO ${table} (id, ${WRITTEN[table].join(', ')})
    SELECT source.id, ${WRITTEN[table].join(', ')} FROM source,
      jsonb_populate_record(jsonb_populate_record(NULL::${table}, '${BLANKS[table]}'), after))
  INSERT INTO people_import_change (import_id, ${table}_id, kind, fingerprint, after)
  SELECT $1, id, 'added', fingerprint, after FROM source RETURNING 1`;

const update = (table: Tracked): string => `
  WITH written AS (
    UPDATE ${table} SET ${assignFrom(table, 'source.after')} FROM ${SOURCE}
    WHERE ${table}.id = source.id AND ${table}.version = source.version RETURNING source.*)
  INSERT INTO people_import_change (import_id, ${table}_id, kind, fingerprint, before, after)
  SELECT $1, id, 'updated', fingerprint, before, after FROM written RETURNING 1`;

/** An import leaves no marks, but an older sheet must not put back a greeting that this one cleared. */
const CLEARED_GREETINGS = `
  UPDATE household SET former_values = former_values || value_marks(jsonb_build_object('greeting', before -> 'greeting'))
  FROM people_import_change WHERE import_id = $1 AND household_id = household.id AND kind = 'updated'
    AND after -> 'greeting' = 'null'`;

const RECOGNITION = `
  INSERT INTO people_import_change (import_id, person_id, kind, fingerprint)
  SELECT $1, id, 'unchanged', fingerprint FROM ${SOURCE} RETURNING 1`;

const ANSWERS = `
  INSERT INTO consent (person_id, channel, address, is_granted, source, note, given_on)
  SELECT id, channel, CASE channel WHEN 'email' THEN email ELSE phone END, "isGranted", 'import', note, "givenOn"
  FROM jsonb_to_recordset($1::jsonb) AS answer (id uuid, channel text, "isGranted" boolean, note text, "givenOn" date)
  JOIN person USING (id)`;

function changeOf<Row extends { id: string; version: number }>({ row, changes }: Update<Row>): Write {
  const before = Object.fromEntries(Object.keys(changes).map((name) => [name, row[name as keyof Row]]));
  return { id: row.id, version: row.version, before, after: changes };
}

function writeOf({ personId, known, values, fingerprint }: Step): Write {
  return { ...(known ? changeOf({ row: known, changes: values }) : { id: personId, after: values }), fingerprint };
}

async function flagNameMatches(tx: Context, steps: Step[]): Promise<void> {
  const personIds = steps
    .filter(({ isByNameOnly, entry }) => isByNameOnly && (entry.status === 'member' || entry.status === 'regular'))
    .map(({ personId }) => personId);
  for (const { matchedByName } of allHandlers(tx)) await matchedByName?.(tx, personIds);
}

async function writeRows(
  tx: Context,
  importId: string,
  { steps, households }: Plan,
  onProgress?: (fraction: number) => Promise<void>,
): Promise<void> {
  await flagNameMatches(tx, steps);
  const hasValues = ({ values }: Step): boolean => Object.keys(values).length > 0;
  const work: [statement: string, writes: Write[]][] = [
    [insertion('household'), households.added.map(({ id, ...after }) => ({ id, after }))],
    [update('household'), households.updated.map(changeOf)],
    [insertion('person'), steps.filter(({ known }) => !known).map(writeOf)],
    [update('person'), steps.filter((step) => step.known && hasValues(step)).map(writeOf)],
    [RECOGNITION, steps.filter((step) => step.fingerprint && !hasValues(step)).map(writeOf)],
  ];
  const total = work.reduce((sum, [, writes]) => sum + writes.length, 0);
  let done = 0;
  for (const [statement, writes] of work) {
    for (let start = 0; start < writes.length; start += BATCH) {
      const batch = writes
        .slice(start, start + BATCH)
        .map(({ before, after, ...rest }) => ({ ...rest, before: before && byColumn(before), after: byColumn(after) }));
      const written = await tx.db.query<unknown[]>(statement, [importId, JSON.stringify(batch)]);
      if (written.length < batch.length) throw new Error('Someone was edited during the import');
      done += batch.length;
      await onProgress?.(done / total);
    }
  }
}

async function recordAnswers({ db }: Context, { steps }: Plan, fileName: string): Promise<void> {
  const rows = steps.flatMap(({ personId: id, answers }) =>
    answers.map((answer) => ({ ...answer, id, note: [answer.note, fileName].filter(Boolean).join(' · ').slice(-300) })),
  );
  await db.query(ANSWERS, [JSON.stringify(rows)]);
}

/** The plan knew them by provisional ids. */
async function addFields(tx: Context, { newFields, steps }: Plan): Promise<string[]> {
  const ids = new Map<string, string>();
  const creating = { ...tx, operation: { name: 'customFieldCreate', isAudited: false } };
  for (const field of newFields) ids.set(field.id, (await createCustomField(creating, field)).id);
  for (const { values } of ids.size > 0 ? steps : []) {
    values.customValues &&= Object.fromEntries(
      Object.entries(values.customValues).map(([id, value]) => [ids.get(id) ?? id, value]),
    );
  }
  return [...ids.values()];
}

/** Those whom the plan updates, moves or readdresses, and new people who join a household that is already there. */
async function peopleAffected({ db }: Context, { steps, households }: Plan): Promise<string[]> {
  const newHomes = new Set(households.added.map(({ id }) => id));
  const changed = steps.filter(({ known, values }) =>
    known ? Object.keys(values).length > 0 : values.householdId && !newHomes.has(values.householdId),
  );
  const housemates = await db.query<{ id: string }[]>('SELECT id FROM person WHERE household_id = ANY($1)', [
    households.updated.map(({ row }) => row.id),
  ]);
  return [...changed.map(({ personId }) => personId), ...housemates.map(({ id }) => id)];
}

/** Writes a plan and the record that undoes it. It throws if anyone whom it updates was edited since it was made. */
export async function writePlan(
  tx: Context,
  importId: string,
  plan: Plan,
  onProgress?: (fraction: number) => Promise<void>,
): Promise<void> {
  const { actorName, choices, fileName } = await tx.db.findOneByOrFail(PeopleImport, { id: importId });
  const author = { name: actorName, scopes: choices?.authorScopes ?? [] };
  await leaveNoMarks(tx);
  const fieldIds = await addFields({ ...tx, actor: { ...tx.actor, name: actorName } }, plan);
  const personIds = await peopleAffected(tx, plan);
  await holdingChanges(tx, { personIds, author, cause: 'import' }, () => writeRows(tx, importId, plan, onProgress));
  await tx.db.query(CLEARED_GREETINGS, [importId]);
  await recordAnswers(tx, plan, fileName);
  const addedIds = plan.steps.flatMap(({ known, personId }) => (known ? [] : personId));
  await holdNewRecords(tx, author, addedIds, 'import');
  // Last, because progress is written to this row from another connection.
  await tx.db.update(PeopleImport, { id: importId }, { fieldIds });
}
