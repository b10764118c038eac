import { optionsAmong, type Criterion } from '#modules/lists';

const OF_CLASSES = {
  kind: 'set',
  section: 'involvement',
  scopes: ['admin:events'],
  value: 'term_id',
  options: optionsAmong("SELECT id, title AS name FROM event WHERE kind = 'classTerm'"),
} satisfies Partial<Criterion>;

const amongEnrollments =
  (enrollment: string) =>
  (condition: string): string =>
    `person.id IN (SELECT person_id FROM signup WHERE type = 'enrollment' AND ${enrollment} AND ${condition})`;

export const listCriteria = (): Criterion[] => [
  {
    ...OF_CLASSES,
    key: 'classesEnrolled',
    label: { en: 'Classes enrolled in', es: 'Clases en que se inscribió' },
    through: amongEnrollments("signup.status = 'confirmed'"),
  },
  {
    ...OF_CLASSES,
    key: 'classesCompleted',
    label: { en: 'Classes completed', es: 'Clases completadas' },
    through: amongEnrollments('completed_on IS NOT NULL'),
  },
];
