import { STATUSES, tagsInUse } from '#modules/people';
import { optionsFrom, type Criterion, type Detail } from './criterion.ts';

type Declared = Omit<Detail, 'section'>;

export const detail = (key: string, kind: Detail['kind'], value: string, en: string, es: string): Declared => ({
  key,
  kind,
  value,
  label: { en, es },
});

export function personCriteria(): Criterion[] {
  const details: Declared[] = [
    { ...detail('status', 'choice', 'person.status', 'Status', 'Estado'), options: optionsFrom(STATUSES) },
    {
      ...detail('tags', 'set', 'tag', 'Tags', 'Etiquetas'),
      through: (condition) => `person.tags && ARRAY(
        SELECT tag FROM (SELECT DISTINCT unnest(tags) AS tag FROM person WHERE tags <> '{}' OFFSET 0) used WHERE ${condition})`,
      isOpen: true,
      options: async (ctx) => (await tagsInUse(ctx)).map((tag) => ({ value: tag, label: { en: tag, es: tag } })),
    },
  ];
  return details.map((each) => ({ ...each, section: 'person' }));
}
