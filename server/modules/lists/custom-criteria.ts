import { AUDIENCE_SCOPES, CustomField } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { optionsFrom, type Detail } from './criterion.ts';
import { RetiredCriterion } from './entities/retired-criterion.ts';

const YES_NO = optionsFrom({ true: { en: 'Yes', es: 'Sí' }, false: { en: 'No', es: 'No' } });

function criterionOf({ id, name, type, choices, audience }: CustomField): Detail {
  const stored = `(person.custom_values->>'${id}')`;
  return {
    key: `custom:${id}`,
    label: name,
    section: 'custom',
    scopes: [AUDIENCE_SCOPES[audience]].filter((scope) => scope !== 'admin:people'),
    // A blank is neither yes nor no.
    kind: type === 'yesNo' ? 'choice' : type,
    value: type === 'number' ? `CAST(${stored} AS numeric)` : stored,
    options: type === 'yesNo' ? YES_NO : () => choices.map((choice) => ({ value: choice.id, label: choice.label })),
  };
}

export async function customCriteria({ db }: Context): Promise<Detail[]> {
  return (await db.find(CustomField, { order: { createdAt: 'ASC', id: 'ASC' } })).map(criterionOf);
}

export async function retireField({ db }: Context, field: CustomField): Promise<void> {
  const { key, scopes } = criterionOf(field);
  await db.insert(RetiredCriterion, { key, scopes });
}
