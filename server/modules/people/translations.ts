import type { Context } from '#platform/context.ts';
import { replacing, translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import type { Translation } from '#platform/text/translation.ts';
import { updateCustomField, type CustomFieldInput } from './actions/custom-fields.ts';
import { AUDIENCE_SCOPES, CustomField, type Choice } from './entities/custom-field.ts';
import { isInAudience } from './queries/custom-fields.ts';

/** A choice as a row of its own. Its id has its field's, since two fields may give a choice the same one. */
class FieldChoice {
  id!: string;
  label!: Translation;
  choice!: Choice;
  field!: CustomField;
}

const scope = 'admin:people';
const adminPath = ({ id }: CustomField): string => `/admin/members/fields?edit=${id}`;

/** Even the name of a field with a narrower audience is known only to that audience. */
const isGuarded = ({ audience }: CustomField): boolean => AUDIENCE_SCOPES[audience] !== scope;
const isUnknown = (field: CustomField, { actor }: Context): boolean =>
  isGuarded(field) && !isInAudience(actor, field.audience);

/** The update asks for the field's audience, and gives back nothing of any person. */
function reword(tx: Context, { id, version }: CustomField, changes: CustomFieldInput): Promise<unknown> {
  return updateCustomField({ ...tx, actor: { ...tx.actor, scopes: [scope] } }, id, changes, version);
}

export const translations: TranslatedTable[] = [
  translatedTable(CustomField, {
    scope,
    kind: { en: 'Custom field', es: 'Campo propio' },
    columns: { name: { en: 'Name', es: 'Nombre' } },
    name: ({ name }) => name,
    adminPath,
    isRetired: isUnknown,
    isKeptFromTranslator: isGuarded,
    reword,
  }),
  translatedTable(FieldChoice, {
    scope,
    kind: { en: 'Custom field', es: 'Campo propio' },
    columns: { label: { en: 'Choice', es: 'Opción' } },
    name: ({ field }) => field.name,
    adminPath: ({ field }) => adminPath(field),
    nested: async ({ db }) =>
      (await db.find(CustomField)).flatMap((field) =>
        field.choices.map((choice) => ({ id: `${field.id}.${choice.id}`, label: choice.label, choice, field })),
      ),
    isRetired: ({ field }, ctx) => isUnknown(field, ctx),
    isKeptFromTranslator: ({ field }) => isGuarded(field),
    reword: (tx, { field, choice }, changes) =>
      reword(tx, field, { choices: replacing(field.choices, choice, changes) }),
  }),
];
