import { randomUUID } from 'node:crypto';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { commonErrors, found, refusal } from '#platform/errors.ts';
import {
  isId,
  line,
  listOf,
  readChanges,
  readFields,
  required,
  type InputOf,
  type OptionalString,
} from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { inLanguage, translation, type GivenTranslation, type Translation } from '#platform/text/translation.ts';
import {
  AUDIENCE_SCOPES,
  CustomField,
  type Choice,
  type CustomFieldType,
  type FieldAudience,
} from '../entities/custom-field.ts';
import { peopleErrors } from '../errors.ts';
import { countValues, isInAudience } from '../queries/custom-fields.ts';

export const MOST_FIELDS = 100;
const MOST_CHOICES = 100;

function choice(given: { id?: OptionalString; label?: GivenTranslation }): Choice {
  return readFields(given, { id: (id) => (isId(id) ? id.toLowerCase() : randomUUID()), label: translation(line(120)) });
}

const VALIDATORS = {
  name: translation(line(80)),
  type: required<CustomFieldType>,
  choices: listOf(choice, MOST_CHOICES),
  audience: (given: FieldAudience | null | undefined): FieldAudience => given ?? 'office',
};
export type CustomFieldInput = InputOf<typeof VALIDATORS>;

function shareWording(a: Translation, b: Translation): boolean {
  return LANGUAGES.some((x) => a[x] && LANGUAGES.some((y) => fold(a[x]) === fold(b[y])));
}

/** A spreadsheet names fields and choices by their words, so no two may share any. */
async function check(tx: Context, field: CustomField): Promise<void> {
  if (!isInAudience(tx.actor, field.audience)) throw refusal('FORBIDDEN', tx.language);
  const others = (await tx.db.find(CustomField)).filter(({ id }) => id !== field.id);
  if (others.length >= MOST_FIELDS) throw commonErrors.TOO_MANY(undefined, { limit: MOST_FIELDS });
  if (others.some(({ name, audience }) => isInAudience(tx.actor, audience) && shareWording(name, field.name))) {
    throw peopleErrors.FIELD_NAME_TAKEN('name.en');
  }
  if (field.type !== 'choice') field.choices = [];
  else if (field.choices.length === 0) throw peopleErrors.FIELD_NEEDS_CHOICES('choices');
  for (const [index, { id, label }] of field.choices.entries()) {
    if (field.choices.slice(0, index).some((earlier) => earlier.id === id || shareWording(earlier.label, label))) {
      throw peopleErrors.CHOICE_REPEATED(`choices.${index}.label.en`);
    }
  }
}

/** The audit log's readers need not be in a field's audience. */
function auditField(tx: Context, { name, audience }: CustomField): Promise<void> {
  return audit(tx, AUDIENCE_SCOPES[audience] === 'admin:people' ? name : null);
}

async function changing(ctx: Context, work: (tx: Context) => Promise<CustomField>): Promise<CustomField> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'custom-fields');
    const field = await work(tx);
    await auditField(tx, field);
    // An import goes on to use the field that it has just added.
    tx.loaders.clear();
    return field;
  });
}

async function lockField(tx: Context, id: string, version?: number | null): Promise<CustomField> {
  const field = isId(id) ? await tx.db.findOneBy(CustomField, { id }) : null;
  found(field && isInAudience(tx.actor, field.audience) ? field : null);
  return lockForEdit(tx, CustomField, { id, version });
}

export function createCustomField(ctx: Context, input: CustomFieldInput): Promise<CustomField> {
  const details = readFields(input, VALIDATORS);
  return changing(ctx, async (tx) => {
    const field = tx.db.create(CustomField, details);
    await check(tx, field);
    return tx.db.save(field);
  });
}

export function updateCustomField(
  ctx: Context,
  id: string,
  input: CustomFieldInput,
  version?: number | null,
): Promise<CustomField> {
  const changes = readChanges(input, VALIDATORS);
  return changing(ctx, async (tx) => {
    const before = await lockField(tx, id, version);
    const field = edited<CustomField>(before, changes);
    const counts = await countValues(tx, id);
    if (field.type !== before.type && counts.size > 0) throw peopleErrors.FIELD_TYPE_IN_USE('type');
    await check(tx, field);
    for (const { id: value, label } of before.choices) {
      const count = counts.get(value);
      if (count && !field.choices.some((kept) => kept.id === value)) {
        throw peopleErrors.CHOICE_IN_USE('choices', { choice: inLanguage(label, tx.language), count });
      }
    }
    return tx.db.save(CustomField, field);
  });
}

declare module '#platform/module.ts' {
  interface Module {
    beforeCustomFieldDeletion?: (tx: Context, field: CustomField) => Promise<void>;
  }
}

/** Erases every person's value, also those that merges set aside. */
export async function deleteCustomField(ctx: Context, id: string): Promise<void> {
  await changing(ctx, async (tx) => {
    const field = await lockField(tx, id);
    await tx.db.query('UPDATE person SET custom_values = custom_values - $1::text WHERE custom_values ? $1', [
      field.id,
    ]);
    await tx.db.query(
      `UPDATE person_milestone SET happening = happening #- ARRAY['customSetAside', $1]
       WHERE happening -> 'customSetAside' ? $1`,
      [field.id],
    );
    for (const each of tx.modules) await each.beforeCustomFieldDeletion?.(tx, field);
    await tx.db.delete(CustomField, { id });
    return field;
  });
}
