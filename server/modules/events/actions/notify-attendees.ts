import { churchDetails, oneLineAddress } from '#modules/church';
import { Account } from '#modules/identity';
import { sendEmail, sendText } from '#modules/messaging';
import { notify, type Notification } from '#modules/notices';
import { calendarAttachment, calendarText, churchClock, isNear, spokenStart } from '#modules/scheduling';
import { mayConfirm } from '#platform/access/guest-forms.ts';
import type { Context } from '#platform/context.ts';
import { linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { eventEntry, feedContext } from '../calendar-entries.ts';
import { Registration } from '../entities/registration.ts';
import { qrCodePng } from '../qr-code.ts';
import { balanceOf, paymentsOf } from '../queries/balance.ts';
import { placeOf } from '../queries/dates.ts';
import { checkInUrl, rsvpPath } from '../queries/registrations.ts';
import { LETTERS, type News } from '../rsvp-templates.ts';
import type { Occasion } from '../rsvp-terms.ts';

const ACTIONS = {
  confirmed: { en: 'Change or cancel', es: 'Cambiar o cancelar' },
  waitlisted: { en: 'Change or cancel', es: 'Cambiar o cancelar' },
  held: { en: 'Pay or cancel', es: 'Pagar o cancelar' },
  cancelled: { en: 'See the details', es: 'Ver los detalles' },
};
const AT_THE_DOOR: Bilingual = { en: 'Show this code at the door.', es: 'Muestre este código en la entrada.' };
const WITH_CALENDAR_FILE: News[] = ['confirmed', 'promoted', 'moved', 'calledOff'];

const inBoth = <Value>(make: (language: Language) => Value): Bilingual<Value> => ({ en: make('en'), es: make('es') });

export type Words = Pick<Notification, 'title' | 'details' | 'attachments' | 'picture'>;

/** What a guest's own doing sets off is rationed, since anyone can type any address. What the church does is not. */
async function toContact(
  tx: Context,
  registration: Registration,
  notification: Notification,
  isRationed: boolean,
): Promise<boolean> {
  const { id, email, phone, language, personId, texts } = registration;
  const [subject, paragraphs] = [notification.title[language], notification.details?.[language] ?? []];
  const button = {
    label: ACTIONS[registration.status][language],
    url: linkTo(tx.config.publicUrl, notification.path, language),
  };
  const isEmailed = email !== null && (!isRationed || (await mayConfirm(tx, 'email', email)));
  if (isEmailed) {
    const extras = { attachments: notification.attachments?.[language], picture: notification.picture?.[language] };
    await sendEmail(tx, { to: email, language, personId }, { subject, paragraphs, button, ...extras });
  }
  const needsLeave = isRationed || texts === 'wanted';
  const isTexted = phone !== null && texts !== 'off' && (!needsLeave || (await mayConfirm(tx, 'text', phone)));
  if (isTexted) {
    const body = [subject, ...paragraphs, `${button.label}: ${button.url}`].join('\n');
    await sendText(tx, { to: phone, language, personId }, body);
    if (texts === 'wanted') await tx.db.update(Registration, { id }, { texts: 'on' });
  }
  return isEmailed || isTexted;
}

/** A member hears as they chose, and anyone else at the address on the RSVP. False when there is no way to reach them. */
export async function deliver(
  tx: Context,
  registration: Registration,
  words: Words,
  isRationed = false,
): Promise<boolean> {
  const { accountId, status } = registration;
  const notification: Notification = {
    ...words,
    topic: 'events',
    path: rsvpPath(tx, registration),
    action: ACTIONS[status],
  };
  if (!accountId || !(await tx.db.existsBy(Account, { id: accountId, isDisabled: false }))) {
    return toContact(tx, registration, notification, isRationed);
  }
  await notify(tx, { accountIds: [accountId] }, notification);
  return true;
}

async function wordsOf(tx: Context, { event, date }: Occasion, registration: Registration, news: News): Promise<Words> {
  const { status, partySize, heldUntil } = registration;
  const [church, { today }] = [await churchDetails(tx), await churchClock(tx)];
  const balance = balanceOf(registration, await paymentsOf(tx, registration));
  const isConfirmed = status === 'confirmed';
  const wording = inBoth(
    (language) =>
      LETTERS[news]({
        title: inLanguage(event.title, language),
        when: spokenStart(date, language),
        where: inLanguage(placeOf(event, date), language) || oneLineAddress(church),
        note: inLanguage(date.note, language),
        heldUntil: heldUntil ? spokenTime(heldUntil, church.timeZone, language) : '',
        people: partySize,
        isToday: date.day === today,
        isConfirmed,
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
    title: inBoth((language) => wording[language].subject),
    details: inBoth((language) => wording[language].paragraphs.filter((text): text is string => Boolean(text))),
    ...(png && { picture: inBoth((language) => ({ caption: AT_THE_DOOR[language], png })) }),
    ...(WITH_CALENDAR_FILE.includes(news) && status !== 'waitlisted' && { attachments: inBoth(calendarFile) }),
  };
}

/** Whoever is written to on the day before needs no reminder as well. */
export async function notifyAttendee(
  tx: Context,
  occasion: Occasion,
  registration: Registration,
  news: News,
): Promise<void> {
  const isRationed = tx.actor.kind === 'guest' || tx.actor.kind === 'member';
  const isOwnDoing = isRationed && news !== 'promoted' && news !== 'offered';
  await deliver(tx, registration, await wordsOf(tx, occasion, registration, news), isOwnDoing || news === 'lapsed');
  const remindedOf =
    registration.status === 'confirmed' && (await isNear(tx, occasion.date)) ? occasion.date.day : null;
  if (remindedOf !== registration.remindedOf) await tx.db.update(Registration, { id: registration.id }, { remindedOf });
}
