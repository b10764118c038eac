import { churchDetails, oneLineAddress } from '#modules/church';
import { placeOf, type ChurchEvent, type EventDate, type Message } from '#modules/events';
import { spokenStart } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Enrollment } from './entities/enrollment.ts';
import { enrollmentPath } from './queries/enrollments.ts';
import { CLASS_PATH } from './queries/terms.ts';

const NEXT = { en: 'Next meeting', es: 'Próxima reunión' };

const LETTERS = {
  enrolled: { subject: { en: 'You are enrolled', es: 'Su inscripción está lista' }, lead: NEXT },
  reminder: { subject: { en: 'Your class is tomorrow', es: 'Su clase es mañana' }, lead: NEXT },
  today: { subject: { en: 'Your class is today', es: 'Su clase es hoy' }, lead: NEXT },
  restored: { subject: { en: 'Class is back on', es: 'Sí habrá clase' }, lead: { en: 'When', es: 'Cuándo' } },
  moved: { subject: { en: 'A new time or place', es: 'Cambio de hora o de lugar' }, lead: { en: 'Now', es: 'Ahora' } },
  cancelled: { subject: { en: 'No class', es: 'No habrá clase' }, lead: { en: 'Cancelled', es: 'Se canceló' } },
  withdrawn: { subject: { en: 'You are no longer enrolled', es: 'Su inscripción se canceló' }, lead: NEXT },
} satisfies Record<string, { subject: Bilingual; lead: Bilingual }>;

const BUTTONS = {
  own: { en: 'See your dates and materials', es: 'Ver sus fechas y materiales' },
  terms: { en: 'See the coming terms', es: 'Ver los próximos cursos' },
};

const andMore = (count: number): Bilingual => ({
  en: `${count} more after it too. The link has every date.`,
  es: `También ${count} más después de esa. En el enlace están todas las fechas.`,
});

/** `dates` are the meetings that it is about. The first is spelled out, and the rest are counted. */
export async function templateFor(
  tx: Context,
  term: ChurchEvent,
  enrollment: Enrollment,
  occasion: keyof typeof LETTERS,
  dates: EventDate[],
): Promise<Message> {
  const address = oneLineAddress(await churchDetails(tx));
  const { subject, lead } = LETTERS[occasion];
  const isEnrolled = occasion !== 'withdrawn';
  return {
    path: isEnrolled ? enrollmentPath(tx, enrollment) : CLASS_PATH,
    wording: (language) => ({
      subject: `${subject[language]}: ${inLanguage(term.title, language)}`,
      button: BUTTONS[isEnrolled ? 'own' : 'terms'][language],
      paragraphs: dates.slice(0, 1).flatMap((date) => {
        const where = date.cancelledAt ? '' : `, ${inLanguage(placeOf(term, date), language) || address}`;
        const more = dates.length > 1 ? andMore(dates.length - 1)[language] : '';
        return [
          `${lead[language]}: ${spokenStart(date, language)}${where}`,
          more,
          inLanguage(date.note, language),
        ].filter(Boolean);
      }),
    }),
  };
}
