import { optionsAmong, type Criterion } from '#modules/lists';

const OF_SHIFTS = {
  section: 'involvement',
  scopes: ['admin:events'],
  options: optionsAmong('SELECT id, title AS name FROM volunteer_opportunity'),
} satisfies Partial<Criterion>;

// Naming the type lets the planner start from the few shifts, not from every sign-up.
const PLACES = `FROM signup JOIN occurrence shift ON shift.id = signup.date_id AND shift.type = 'shift'
  WHERE signup.type = 'volunteer' AND signup.status = 'confirmed' AND shift.cancelled_at IS NULL`;

export const listCriteria = (_: unknown, today: string): Criterion[] => [
  {
    ...OF_SHIFTS,
    key: 'served',
    kind: 'times',
    label: { en: 'Served', es: 'Sirvió' },
    hint: {
      en: 'Volunteer shifts on which they had a place, up to today.',
      es: 'Turnos de voluntariado en los que tuvo lugar, hasta hoy.',
    },
    rows: `SELECT person_id, shift.day, shift.opportunity_id AS source ${PLACES} AND shift.day <= '${today}'`,
    anyOption: { en: 'Anywhere', es: 'En cualquier área' },
  },
  {
    ...OF_SHIFTS,
    key: 'comingShifts',
    kind: 'set',
    label: { en: 'Coming volunteer shifts', es: 'Próximos turnos de voluntariado' },
    value: 'shift.opportunity_id',
    through: (condition) => `person.id IN (SELECT person_id ${PLACES} AND shift.day >= '${today}' AND ${condition})`,
  },
];
