import type { Criterion } from '#modules/lists';

/** The `rows` of a criterion for attendance at the dates that meet a condition on `date`. `source` is a column of it. */
export function attendanceRows(condition: string, source: string): string {
  const dated = `attendance came JOIN occurrence date ON date.id = came.date_id AND date.cancelled_at IS NULL AND ${condition}`;
  // Two branches, since most rows name their person and need no sign-up looked up.
  // OFFSET makes it scan the sign-ups, which is quicker than walking their random keys.
  return `SELECT came.person_id, date.day, ${source} AS source FROM ${dated}
    UNION ALL SELECT party.person_id, date.day, ${source} FROM ${dated}
      JOIN (SELECT id, person_id FROM signup OFFSET 0) party ON party.id = came.signup_id
      WHERE came.signup_id IS NOT NULL`;
}

export const listCriteria = (): Criterion[] => [
  {
    key: 'attendance',
    kind: 'times',
    label: { en: 'Came to anything', es: 'Asistió a cualquier actividad' },
    hint: {
      en: 'Wherever attendance was taken by name: events, classes and groups.',
      es: 'Donde se tomó asistencia por nombre: eventos, clases y grupos.',
    },
    section: 'involvement',
    scopes: ['admin:events', 'admin:groups'],
    rows: attendanceRows('TRUE', 'date.id'),
  },
];
