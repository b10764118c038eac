import { randomUUID } from 'node:crypto';
import { Person } from '#modules/people';
import { mutation } from './caller.ts';

let phones = 0;

export const newEmail = () => `reader-${randomUUID().slice(0, 8)}@example.org`;
export const newPhone = () => `+1559556${String((phones += 1)).padStart(4, '0')}`;
export const newTag = () => `tag-${randomUUID().slice(0, 8)}`;

/** A member with their own email and phone, who gets news both ways. */
export function addPerson(site, details = {}) {
  return site.ctx().db.save(Person, {
    firstName: 'Ana',
    lastName: 'Reader',
    email: newEmail(),
    phone: newPhone(),
    status: 'member',
    language: 'en',
    wantsTexts: true,
    ...details,
  });
}

export function resetProviders({ smtp, twilio }) {
  Object.assign(smtp, { refusalFor: () => undefined, dropFor: () => undefined });
  Object.assign(twilio, { refusalFor: () => undefined, afterTaking: () => undefined });
}

const RESULT = 'campaign { id version status sendAt }';
export const CREATE = mutation('campaignCreate', { input: 'CampaignInput!' }, RESULT);
export const UPDATE = mutation('campaignUpdate', { id: 'ID!', input: 'CampaignInput!', version: 'Int' }, RESULT);
export const SEND = mutation('campaignSend', { id: 'ID!', version: 'Int' }, RESULT);
export const SCHEDULE = mutation('campaignSchedule', { id: 'ID!', input: 'SendTimeInput!' }, RESULT);
export const CANCEL = mutation('campaignCancel', { id: 'ID!' }, RESULT);
export const RESEND = mutation('campaignResend', { id: 'ID!', input: 'ResendInput!' }, RESULT);

export const NEWS = {
  subject: { en: 'This week', es: 'Esta semana' },
  body: { en: 'Potluck on Sunday.', es: 'Convivio el domingo.' },
};

/** A draft for everyone with this tag. Returns its id. */
export async function draftFor(office, tag, more = {}) {
  return (await office.mutate(CREATE, { input: { ...NEWS, audience: { tags: [tag] }, ...more } })).campaign.id;
}

/** The campaign's state, with its counts as objects such as `{ sent: 2 }`. */
export async function follow(office, id) {
  const { status, reach, deliveries, recipients } = await office.query(
    `query ($id: ID!) { campaign(id: $id) {
      status reach { copies skipped { reason count } } deliveries { status count }
      recipients(first: 100) { nodes { id name address skipReason delivery { status failure explanation } } }
    } }`,
    { id },
  );
  return {
    status,
    copies: reach.copies,
    skipped: Object.fromEntries(reach.skipped.map(({ reason, count }) => [reason, count])),
    deliveries: Object.fromEntries(deliveries.map((each) => [each.status, each.count])),
    recipients: recipients.nodes,
  };
}
