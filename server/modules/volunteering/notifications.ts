import { churchDetails } from '#modules/church';
import { knownAmong } from '#modules/identity';
import { notify, type Notification } from '#modules/notices';
import { notifySignup, STILL_WAITING } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { instantOf, spokenTime } from '#platform/time/wall-clock.ts';
import type { Shift } from './entities/shift.ts';
import type { Volunteer } from './entities/volunteer.ts';
import { opportunityOf, volunteerName } from './queries/opportunities.ts';

export const VOLUNTEER_PATH = '/community/volunteer';
const ROSTER_PATH = `${VOLUNTEER_PATH}/roster`;

const TO_VOLUNTEERS = {
  confirmed: { en: 'Thank you for signing up', es: 'Gracias por anotarse' },
  waitlisted: { en: 'You are on the waitlist', es: 'Está en la lista de espera' },
  promoted: { en: 'A place has opened, and it is yours', es: 'Se abrió un lugar y es suyo' },
  reminder: { en: 'Reminder of your shift', es: 'Recordatorio de su turno' },
  moved: { en: 'Your shift has a new time', es: 'Su turno cambió de horario' },
  calledOff: { en: 'Your shift is cancelled', es: 'Su turno se canceló' },
  cancelled: { en: 'You are no longer on this shift', es: 'Ya no está en este turno' },
} satisfies Record<string, Bilingual>;

const andLater = (count: number): Bilingual => ({
  en: `This also goes for your later shifts in this team (${count} more).`,
  es: `Esto también aplica a sus siguientes turnos en este equipo (${count} más).`,
});

const SEE_SHIFTS: Bilingual = { en: 'See the shifts', es: 'Ver los turnos' };

const TO_COORDINATOR = {
  signedUp: { en: 'Someone signed up', es: 'Alguien se anotó' },
  withdrew: { en: 'A place reopened', es: 'Se desocupó un lugar' },
} satisfies Record<string, Bilingual>;

async function about(
  tx: Context,
  shift: Shift,
  headline: Bilingual,
  more: Bilingual<string[]>,
): Promise<Omit<Notification, 'path'>> {
  const { title } = await opportunityOf(tx, shift);
  const { timeZone } = await churchDetails(tx);
  const at = (time: string): Date => instantOf(shift.day, time, timeZone);
  const until = (language: Language): string =>
    at(shift.endTime).toLocaleTimeString(`${language}-US`, { timeStyle: 'short', timeZone }).replace(/\s/g, ' ');
  const label = { en: 'When', es: 'Cuándo' };
  return {
    topic: 'volunteering',
    title: inEachLanguage((language) => `${headline[language]}: ${inLanguage(title, language)}`),
    details: inEachLanguage((language) => [
      `${label[language]}: ${spokenTime(at(shift.startTime), timeZone, language)} - ${until(language)}`,
      ...more[language],
    ]),
  };
}

export async function notifyVolunteer(
  tx: Context,
  shift: Shift,
  volunteer: Volunteer,
  news: keyof typeof TO_VOLUNTEERS,
  laterShifts = 0,
): Promise<void> {
  const { location } = await opportunityOf(tx, shift);
  const label = { en: 'Where', es: 'Dónde' };
  const more = inEachLanguage((language) => {
    const isOn = news !== 'calledOff' && news !== 'cancelled';
    const place = inLanguage(location, language);
    return [
      isOn && place && `${label[language]}: ${place}`,
      isOn && volunteer.status === 'waitlisted' && STILL_WAITING[language],
      laterShifts > 0 && andLater(laterShifts)[language],
    ].flatMap((line) => line || []);
  });
  const message = { ...(await about(tx, shift, TO_VOLUNTEERS[news], more)), path: VOLUNTEER_PATH, action: SEE_SHIFTS };
  await notifySignup(tx, volunteer, message, { date: shift, isPromotion: news === 'promoted' });
}

export async function notifyCoordinator(
  tx: Context,
  shift: Shift,
  volunteer: Volunteer,
  occasion: keyof typeof TO_COORDINATOR,
): Promise<void> {
  const { coordinatorId } = await opportunityOf(tx, shift);
  if (!coordinatorId || coordinatorId === tx.actor.accountId) return;
  const accountIds = await knownAmong(tx, [coordinatorId]);
  const name = await volunteerName(tx, volunteer);
  const who = { en: [`Who: ${name}`], es: [`Quién: ${name}`] };
  await notify(tx, { accountIds }, { ...(await about(tx, shift, TO_COORDINATOR[occasion], who)), path: ROSTER_PATH });
}
