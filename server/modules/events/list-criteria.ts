import { optionsAmong, type Criterion } from '#modules/lists';
import { attendanceRows } from '#modules/signups';

const OF_EVENTS = { section: 'involvement', scopes: ['admin:events'] } satisfies Partial<Criterion>;

/** Each with the month of its first date, since a title comes back every year. */
const eventsWith = (rows: string): Criterion['options'] =>
  optionsAmong(`SELECT event.id, jsonb_build_object('en', nullif(title->>'en', '') || began, 'es', nullif(title->>'es', '') || began) AS name
    FROM event JOIN (SELECT event_id, to_char(min(day), ' (YYYY-MM)') AS began FROM occurrence GROUP BY 1) dates ON event_id = event.id
    WHERE ${rows}`);

export const listCriteria = (_: unknown, today: string): Criterion[] => [
  {
    ...OF_EVENTS,
    key: 'eventAttendance',
    kind: 'times',
    label: { en: 'Came to an event or class', es: 'Asistió a un evento o clase' },
    hint: {
      en: 'The person who signed up and was checked in, not the rest of their party.',
      es: 'La persona que se inscribió y registró su llegada, no sus acompañantes.',
    },
    rows: attendanceRows("date.type = 'event'", 'date.event_id'),
    options: eventsWith("kind <> 'fishFry'"),
    anyOption: { en: 'Any event or class', es: 'Cualquier evento o clase' },
  },
  {
    ...OF_EVENTS,
    key: 'comingEvents',
    kind: 'set',
    label: { en: 'RSVPs to coming events', es: 'Inscripciones a próximos eventos' },
    value: 'date.event_id',
    through: (condition) => `person.id IN (SELECT person_id FROM signup JOIN occurrence date ON date.id = signup.date_id
      WHERE signup.type = 'rsvp' AND signup.status = 'confirmed' AND date.end_day >= '${today}' AND ${condition})`,
    options: eventsWith("kind = 'ordinary'"),
  },
];
