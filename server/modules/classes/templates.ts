import { churchDetails, oneLineAddress } from '#modules/church';
import { placeOf, type ChurchEvent } from '#modules/events';
import { churchClock, spokenStart, type Occurrence } from '#modules/scheduling';
import { STILL_WAITING, type SignupMessage } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Enrollment } from './entities/enrollment.ts';
import { enrollmentPath } from './queries/enrollments.ts';
import { CLASS_PATH } from './queries/terms.ts';

const NEXT = { en: 'Next meeting', es: 'Próxima reunión' };

const TEMPLATES = {
  confirmed: { subject: { en: 'You are enrolled', es: 'Su inscripción está lista' }, lead: NEXT },
  waitlisted: { subject: { en: 'You are on the waitlist', es: 'Está en la lista de espera' }, lead: NEXT },
  promoted: {
    subject: { en: 'A place has opened, and you are enrolled', es: 'Se abrió un lugar y ya tiene inscripción' },
    lead: NEXT,
  },
  reminder: { subject: { en: 'Your class is tomorrow', es: 'Su clase es mañana' }, lead: NEXT },
  today: { subject: { en: 'Your class is today', es: 'Su clase es hoy' }, lead: NEXT },
  restored: { subject: { en: 'Class is back on', es: 'Sí habrá clase' }, lead: { en: 'When', es: 'Cuándo' } },
  moved: { subject: { en: 'A new time or place', es: 'Cambio de hora o de lugar' }, lead: { en: 'Now', es: 'Ahora' } },
  calledOff: { subject: { en: 'No class', es: 'No habrá clase' }, lead: { en: 'Cancelled', es: 'Se canceló' } },
  withdrawn: { subject: { en: 'You are no longer enrolled', es: 'Su inscripción se canceló' }, lead: NEXT },
} satisfies Record<string, { subject: Bilingual; lead: Bilingual }>;

const BUTTONS = {
  own: { en: 'See your dates and materials', es: 'Ver sus fechas y materiales' },
  waiting: { en: 'See your place in line', es: 'Ver su turno en la lista' },
  terms: { en: 'See the coming terms', es: 'Ver los próximos cursos' },
};

const andMore = (count: number): Bilingual => ({
  en: `${count} more after it too. The link has every date.`,
  es: `También ${count} más después de esa. En el enlace están todas las fechas.`,
});

/** `dates` are the meetings that it is about. The first is spelled out, and the rest are counted. */
export async function messageFor(
  tx: Context,
  term: ChurchEvent,
  enrollment: Enrollment,
  news: keyof typeof TEMPLATES,
  dates: Occurrence[],
): Promise<SignupMessage> {
  const [address, { today }] = [oneLineAddress(await churchDetails(tx)), await churchClock(tx)];
  const { subject, lead } = TEMPLATES[news === 'reminder' && dates[0]?.day === today ? 'today' : news];
  const [isWithdrawn, isWaiting] = [news === 'withdrawn', enrollment.status === 'waitlisted'];
  return {
    topic: 'events',
    path: isWithdrawn ? CLASS_PATH : enrollmentPath(tx, enrollment),
    action: BUTTONS[isWithdrawn ? 'terms' : isWaiting ? 'waiting' : 'own'],
    title: inEachLanguage((language) => `${subject[language]}: ${inLanguage(term.title, language)}`),
    details: inEachLanguage((language) =>
      dates.slice(0, isWithdrawn ? 0 : 1).flatMap((date) => {
        const where = date.cancelledAt ? '' : `, ${inLanguage(placeOf(term, date), language) || address}`;
        return [
          isWaiting ? STILL_WAITING[language] : '',
          `${lead[language]}: ${spokenStart(date, language)}${where}`,
          dates.length > 1 ? andMore(dates.length - 1)[language] : '',
          inLanguage(date.note, language),
        ].filter(Boolean);
      }),
    ),
  };
}
