import { optionsAmong, type Criterion } from '#modules/lists';
import { attendanceRows } from '#modules/signups';

/** The staff who manage groups see every roster, a private group's too, and nobody else may ask. */
const OF_GROUPS = { section: 'involvement', scopes: ['admin:groups'] } satisfies Partial<Criterion>;

const OPEN_GROUPS = optionsAmong('SELECT id, name FROM study_group WHERE NOT is_archived');

const amongTies =
  (tie: string) =>
  (condition: string): string =>
    `person.id IN (SELECT person_id FROM group_membership tie
      JOIN study_group g ON g.id = tie.group_id AND NOT g.is_archived WHERE ${tie} AND ${condition})`;

export const listCriteria = (): Criterion[] => [
  {
    ...OF_GROUPS,
    key: 'groups',
    kind: 'set',
    label: { en: 'Groups', es: 'Grupos' },
    hint: {
      en: 'Those they are in now. A request, a waitlist or a group that ended does not count.',
      es: 'En los que está ahora. No cuenta una solicitud, una lista de espera ni un grupo que terminó.',
    },
    value: 'g.id',
    through: amongTies("tie.standing = 'current'"),
    options: OPEN_GROUPS,
  },
  {
    ...OF_GROUPS,
    key: 'groupsLed',
    kind: 'set',
    label: { en: 'Groups they lead', es: 'Grupos que dirige' },
    value: 'g.id',
    through: amongTies('tie.is_leader'),
    options: OPEN_GROUPS,
  },
  {
    ...OF_GROUPS,
    key: 'groupAttendance',
    kind: 'times',
    label: { en: 'Came to a group', es: 'Asistió a un grupo' },
    rows: attendanceRows("date.type = 'meeting'", 'date.group_id'),
    options: optionsAmong('SELECT id, name FROM study_group'),
    anyOption: { en: 'Any group', es: 'Cualquier grupo' },
  },
];
