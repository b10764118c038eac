import { spokenDay } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { replacing, rewordWith, translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { rewordDates } from './actions/change-dates.ts';
import { updateEvent } from './actions/events.ts';
import { EventDate, EventSeries } from './entities/event-date.ts';
import { EventQuestion } from './entities/event-question.ts';
import { ChurchEvent } from './entities/event.ts';
import { eventOf } from './queries/events.ts';
import { loadQuestions } from './questions.ts';

const scope = 'admin:events';
const PLACE = { en: 'Place', es: 'Lugar' };
const adminPath = ({ eventId }: { eventId: string }): string => `/admin/events/${eventId}`;

/** Uses the last time zone to finish the day, so that a date counts as past only once it is over everywhere. */
const isPast = (day: string | null, now: Date): boolean => day !== null && day < dayAt(now, 'Etc/GMT+12');

async function dateName(date: EventDate | EventSeries, ctx: Context): Promise<string> {
  return `${inLanguage((await eventOf(ctx, date)).title, ctx.language)}, ${spokenDay(date.day, ctx.language)}`;
}

export const translations: TranslatedTable[] = [
  translatedTable(ChurchEvent, {
    scope,
    kind: { en: 'Event', es: 'Evento' },
    columns: {
      title: { en: 'Name', es: 'Nombre' },
      description: { en: 'Description', es: 'Descripción' },
      place: PLACE,
    },
    name: ({ title }) => title,
    adminPath: ({ id }) => adminPath({ eventId: id }),
    reword: rewordWith(updateEvent),
    fillOnly: ['place'],
    isRetired: ({ cancelledAt }) => cancelledAt !== null,
  }),
  translatedTable(EventQuestion, {
    scope,
    kind: { en: 'RSVP question', es: 'Pregunta de inscripción' },
    columns: { label: { en: 'Question', es: 'Pregunta' }, choices: { en: 'Choices', es: 'Opciones' } },
    name: ({ label }) => label,
    adminPath,
    async reword(tx, question, changes) {
      const { id, version } = await tx.db.findOneByOrFail(ChurchEvent, { id: question.eventId });
      await updateEvent(tx, id, { questions: replacing(await loadQuestions(tx, id), question, changes) }, version);
    },
  }),
  translatedTable(EventSeries, {
    scope,
    kind: { en: 'Dates of an event', es: 'Fechas de un evento' },
    columns: { place: PLACE },
    name: dateName,
    adminPath,
    reword: rewordDates,
    fillOnly: ['place'],
    isRetired: ({ until }, { now }) => isPast(until, now),
  }),
  translatedTable(EventDate, {
    scope,
    kind: { en: 'Date of an event', es: 'Fecha de un evento' },
    columns: { place: PLACE, note: { en: 'Note', es: 'Nota' } },
    name: dateName,
    adminPath,
    reword: rewordDates,
    fillOnly: ['place'],
    isRetired: (date, { now }, column) =>
      !date.seriesId || isPast(date.endDay, now) || (column === 'place' && !date.isException),
  }),
];
