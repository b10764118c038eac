import { can, type Actor } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { AUDIENCE_SCOPES, CustomField, type FieldAudience } from '../entities/custom-field.ts';
import type { Person } from '../entities/person.ts';

const loadFields = defineLoader(async ({ db }, keys) => {
  const fields = await db.find(CustomField, { order: { createdAt: 'ASC', id: 'ASC' } });
  return keys.map(() => fields);
});

/** A member is in the audience `self`, and the caller has to check that the record is theirs. */
export function isInAudience(actor: Pick<Actor, 'kind' | 'scopes'>, audience: FieldAudience): boolean {
  if (audience === 'self' && actor.kind === 'member') return true;
  return can(actor, 'admin:people') && can(actor, AUDIENCE_SCOPES[audience]);
}

/** Oldest first. Nobody else learns that the others exist. */
export async function visibleCustomFields(ctx: Context): Promise<CustomField[]> {
  return (await loadFields(ctx, 'all')).filter(({ audience }) => isInAudience(ctx.actor, audience));
}

export interface CustomValue {
  field: CustomField;
  value: string;
}

/** The fields, of those given, that are filled in. */
export function customValuesOf({ customValues }: Pick<Person, 'customValues'>, fields: CustomField[]): CustomValue[] {
  return fields.flatMap((field) => {
    const value = customValues[field.id];
    return value === undefined ? [] : { field, value };
  });
}

/** How many people have each value. */
export async function countValues({ db }: Context, fieldId: string): Promise<Map<string, number>> {
  const rows = await db.query<{ value: string; count: number }[]>(
    'SELECT custom_values ->> $1 AS value, count(*)::int FROM person WHERE custom_values ? $1 GROUP BY 1',
    [fieldId],
  );
  return new Map(rows.map(({ value, count }) => [value, count]));
}

export const loadFilledCount = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT id, count(*)::int FROM (SELECT jsonb_object_keys(custom_values) AS id FROM person) filled
     WHERE id = ANY($1) GROUP BY id`,
    [ids],
  );
  return ids.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});
