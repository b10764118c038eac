import { contactValidators, type GivenContact } from '#platform/contact.ts';
import type { Context } from '#platform/context.ts';
import * as read from '#platform/input.ts';
import type { JoinPath, MeetingWay } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { visitServices } from '../queries/forms.ts';
import { submitForm, type Receipt } from './submit-form.ts';

/** A visit's length in a calendar, since service times have no end. */
const VISIT_MINUTES = 90;

interface VisitInput extends GivenContact {
  serviceId: string;
  day: string;
  adults: number;
  children: number;
  childrenAges?: string | null;
}

export async function planVisit(ctx: Context, input: VisitInput): Promise<Receipt> {
  const service = (await visitServices(ctx)).find(({ id }) => id === input.serviceId);
  const { day: when, ...answers } = read.readFields(input, {
    day(given) {
      const day = read.day(given);
      const startsAt = service?.dates.find((date) => date.day === day)?.startsAt;
      if (!service || !startsAt) throw inboxErrors.SERVICE_NOT_OFFERED();
      return { startsAt, subject: service.name, minutes: VISIT_MINUTES };
    },
    adults: read.wholeNumber(1, 20),
    children: read.wholeNumber(0, 20),
    childrenAges: (given) => (input.children > 0 ? read.optional(read.line(120))(given) : null),
    ...contactValidators(input),
  });
  return submitForm(ctx, { kind: 'visit', ...when, ...answers }, input.website);
}

export function askToJoin(ctx: Context, input: GivenContact & { path: JoinPath }): Promise<Receipt> {
  const answers = read.readFields(input, contactValidators(input));
  return submitForm(ctx, { kind: 'join', joinPath: input.path, ...answers }, input.website);
}

export function requestMeeting(
  ctx: Context,
  input: GivenContact & { way: MeetingWay; availability?: string | null },
): Promise<Receipt> {
  const contact = contactValidators(input);
  const answers = read.readFields(input, {
    availability: read.optional(read.line(300)),
    ...contact,
    phone(given) {
      if (!given?.trim() && input.way === 'byPhone') throw inboxErrors.PHONE_NEEDED_FOR_CALL();
      return contact.phone(given);
    },
  });
  return submitForm(ctx, { kind: 'meeting', isConfidential: true, meetingWay: input.way, ...answers }, input.website);
}
