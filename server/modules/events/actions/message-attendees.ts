import { spokenDay } from '#modules/scheduling';
import { deliver, signupsOf } from '#modules/signups';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { paragraphs, readFields } from '#platform/input.ts';
import { inEachLanguage, type Language } from '#platform/text/locale.ts';
import { inLanguage, translation, type GivenTranslation } from '#platform/text/translation.ts';
import type { Registration } from '../entities/registration.ts';
import { lockDate } from '../queries/dates.ts';
import { rsvpErrors } from '../rsvp-errors.ts';
import { messageFor } from './notify-attendees.ts';

export interface Reached {
  reached: number;
  /** The names of those to tell some other way. */
  unreachable: string[];
}

export function messageAttendees(
  ctx: Context,
  dateId: string,
  given: GivenTranslation,
  withWaitlist: boolean,
): Promise<Reached> {
  const { text } = readFields({ text: given }, { text: translation(paragraphs(1000)) });
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockDate(tx, dateId);
    const subject = (language: Language): string =>
      `${inLanguage(event.title, language)}, ${spokenDay(date.day, language)}`;
    const body = (language: Language): string[] => inLanguage(text, language).split(/\n{2,}/);
    const words = { title: inEachLanguage(subject), details: inEachLanguage(body) };
    const result: Reached = { reached: 0, unreachable: [] };
    for (const registration of await signupsOf<Registration>(tx, dateId)) {
      const { status, ending, name } = registration;
      const isLeftOut =
        status === 'cancelled'
          ? ending !== 'dateCancelled' || !date.cancelledAt
          : status === 'waitlisted' && !withWaitlist;
      if (isLeftOut || !name) continue;
      if (await deliver(tx, registration, messageFor(tx, registration, words))) result.reached += 1;
      else result.unreachable.push(name);
    }
    if (result.reached === 0) throw rsvpErrors.RSVP_NO_ONE_TO_MESSAGE();
    await audit(tx, event.title, { day: date.day, reached: result.reached });
    return result;
  });
}
