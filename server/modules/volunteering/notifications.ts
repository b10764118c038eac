import { churchDetails } from '#modules/church';
import { knownAmong } from '#modules/identity';
import { notify, type Audience, type Notification } from '#modules/notices';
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
  signedUp: { en: 'Thank you for signing up', es: 'Gracias por anotarse' },
  reminder: { en: 'Reminder of your shift', es: 'Recordatorio de su turno' },
  moved: { en: 'Your shift has a new time', es: 'Su turno cambió de horario' },
  cancelled: { en: 'Your shift is cancelled', es: 'Su turno se canceló' },
  removed: { en: 'You are no longer on this shift', es: 'Ya no está en este turno' },
} satisfies Record<string, Bilingual>;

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

function audienceOf(volunteers: Volunteer[]): Audience {
  return {
    accountIds: volunteers.flatMap(({ accountId }) => accountId ?? []),
    personIds: volunteers.flatMap(({ accountId, personId }) => (accountId ? [] : personId)),
  };
}

export async function notifyVolunteers(
  tx: Context,
  shift: Shift,
  volunteers: Volunteer[],
  occasion: keyof typeof TO_VOLUNTEERS,
): Promise<void> {
  if (volunteers.length === 0) return;
  const { location } = await opportunityOf(tx, shift);
  const isExpected = occasion !== 'cancelled' && occasion !== 'removed';
  const label = { en: 'Where', es: 'Dónde' };
  const where = inEachLanguage((language) => {
    const place = inLanguage(location, language);
    return isExpected && place ? [`${label[language]}: ${place}`] : [];
  });
  await notify(tx, audienceOf(volunteers), {
    ...(await about(tx, shift, TO_VOLUNTEERS[occasion], where)),
    path: VOLUNTEER_PATH,
  });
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
