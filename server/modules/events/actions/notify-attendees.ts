import { churchDetails, oneLineAddress } from '#modules/church';
import { calendarAttachment, calendarText, churchClock, spokenStart } from '#modules/scheduling';
import { notifySignup, type SignupMessage } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { eventEntry, feedContext } from '../calendar-entries.ts';
import type { Registration } from '../entities/registration.ts';
import { qrCodePng } from '../qr-code.ts';
import { balanceOf } from '../queries/balance.ts';
import { placeOf } from '../queries/dates.ts';
import { checkInUrl, RSVP_LINK, rsvpPath } from '../queries/registrations.ts';
import { TEMPLATES, type News } from '../rsvp-templates.ts';
import type { Occasion } from '../rsvp-terms.ts';

const ACTIONS = {
  confirmed: { en: 'Change or cancel', es: 'Cambiar o cancelar' },
  waitlisted: { en: 'Change or cancel', es: 'Cambiar o cancelar' },
  held: { en: 'Pay or cancel', es: 'Pagar o cancelar' },
  cancelled: { en: 'See the details', es: 'Ver los detalles' },
};
const AT_THE_DOOR: Bilingual = { en: 'Show this code at the door.', es: 'Muestre este código en la entrada.' };
const WITH_CALENDAR_FILE: News[] = ['confirmed', 'promoted', 'moved', 'calledOff'];

type Words = Pick<SignupMessage, 'title' | 'details' | 'attachments' | 'picture'>;

export function messageFor(ctx: Context, registration: Registration, words: Words): SignupMessage {
  const link = { path: rsvpPath(ctx, registration), page: RSVP_LINK.page };
  return { ...words, ...link, topic: 'events', action: ACTIONS[registration.status] };
}

async function wordsOf(tx: Context, { event, date }: Occasion, registration: Registration, news: News): Promise<Words> {
  const { status, partySize, heldUntil } = registration;
  const [church, { today }] = [await churchDetails(tx), await churchClock(tx)];
  const balance = await balanceOf(tx, registration);
  const isConfirmed = status === 'confirmed';
  const wording = inEachLanguage(
    (language) =>
      TEMPLATES[news]({
        title: inLanguage(event.title, language),
        when: spokenStart(date, language),
        where: inLanguage(placeOf(event, date), language) || oneLineAddress(church),
        note: inLanguage(date.note, language),
        heldUntil: heldUntil ? spokenTime(heldUntil, church.timeZone, language) : '',
        people: partySize,
        isToday: date.day === today,
        isConfirmed,
        isWaiting: status === 'waitlisted',
        balance,
      })[language],
  );
  const png = isConfirmed && (await qrCodePng(checkInUrl(tx, registration)));
  const feed = await feedContext(tx, registration.language);
  const calendarFile = (language: Language): NonNullable<Words['attachments']>[Language] => {
    const entry = eventEntry({ ...feed, language }, event, date, date);
    return [calendarAttachment(event.slug, calendarText([entry], church.timeZone, tx.now))];
  };
  return {
    title: inEachLanguage((language) => wording[language].subject),
    details: inEachLanguage((language) => wording[language].paragraphs.filter((text): text is string => Boolean(text))),
    ...(png && { picture: inEachLanguage((language) => ({ caption: AT_THE_DOOR[language], png })) }),
    ...(WITH_CALENDAR_FILE.includes(news) && status !== 'waitlisted' && { attachments: inEachLanguage(calendarFile) }),
  };
}

export async function notifyAttendee(
  tx: Context,
  occasion: Occasion,
  registration: Registration,
  news: News,
): Promise<void> {
  const message = messageFor(tx, registration, await wordsOf(tx, occasion, registration, news));
  const isPromotion = news === 'promoted' || news === 'offered';
  await notifySignup(tx, registration, message, { date: occasion.date, isPromotion });
}
