import { allHandlers, holdingChanges, holdNewRecords } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { byColumn } from '#platform/database/insert-rows.ts';
import { PeopleImport } from '../entities/people-import.ts';
import type { Update } from '../planning/plan-households.ts';
import type { Plan, Step } from '../planning/plan.ts';

export type Tracked = 'person' | 'household';

/** The columns that an import may write. */
const WRITTEN: Record<Tracked, string[]> = {
  person: [
    ...['first_name', 'last_name', 'nickname', 'email', 'phone', 'birth_date', 'status', 'language', 'is_child'],
    ...['tags', 'household_id', 'wants_email'],
  ],
  household: ['name', 'street', 'city', 'region', 'postal_code'],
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
  const columns = [...WRITTEN[table], ...(table === 'person' ? ['address_trust'] : [])].join(', ');
  return `version = ${table}.version + 1, (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(${table}, ${json}))`;
}

const insertion = (table: Tracked): string => `
  WITH source AS (SELECT * FROM ${SOURCE}), written AS (
    INSERT INTO ${table} (id, ${WRITTEN[table].join(', ')})
    SELECT source.id, ${WRITTEN[table].join(', ')} FROM source, jsonb_populate_record(NULL::${table}, after)
    RETURNING *)
  INSERT INTO people_import_change (import_id, ${table}_id, kind, fingerprint, after)
  SELECT $1, id, 'added', fingerprint, to_jsonb(written) - '{id,version,created_at}'::text[]
  FROM written JOIN source USING (id) RETURNING 1`;

const update = (table: Tracked): string => `
  WITH written AS (
    UPDATE ${table} SET ${assignFrom(table, 'source.after')} FROM ${SOURCE}
    WHERE ${table}.id = source.id AND ${table}.version = source.version RETURNING source.*)
  INSERT INTO people_import_change (import_id, ${table}_id, kind, fingerprint, before, after)
  SELECT $1, id, 'updated', fingerprint, before, after FROM written RETURNING 1`;

const RECOGNITION = `
  INSERT INTO people_import_change (import_id, person_id, kind, fingerprint)
  SELECT $1, id, 'unchanged', fingerprint FROM ${SOURCE} RETURNING 1`;

const OPT_OUT = `
  INSERT INTO consent (person_id, channel, address, is_granted, source)
  SELECT id, 'email', email, false, 'import' FROM person WHERE id = ANY($1)`;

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
  const optedOut = steps.filter(({ values }) => values.wantsEmail === false).map(({ personId }) => personId);
  await tx.db.query(OPT_OUT, [optedOut]);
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
  const { actorName, choices } = await tx.db.findOneByOrFail(PeopleImport, { id: importId });
  const author = { name: actorName, scopes: choices?.authorScopes ?? [] };
  const personIds = await peopleAffected(tx, plan);
  await holdingChanges(tx, { personIds, author, cause: 'import' }, () => writeRows(tx, importId, plan, onProgress));
  const addedIds = plan.steps.flatMap(({ known, personId }) => (known ? [] : personId));
  await holdNewRecords(tx, author, addedIds, 'import');
}
