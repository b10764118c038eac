import { churchDetails, serviceTimes } from '#modules/church';
import { confirmedPerson, loadPastoralContact, ownAccount } from '#modules/identity';
import { splitName, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Translation } from '#platform/text/translation.ts';
import { upcoming, type Occurrence } from '../church-clock.ts';

export interface VisitService {
  id: string;
  name: Translation;
  weekday: number;
  time: string;
  isMain: boolean;
  dates: Occurrence[];
}

export type ContactDetails = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone'>;

export async function visitServices(ctx: Context): Promise<VisitService[]> {
  const { timeZone } = await churchDetails(ctx);
  return (await serviceTimes(ctx)).map((service) => ({ ...service, dates: upcoming(service, timeZone, ctx.now) }));
}

export async function ownContactDetails(ctx: Context): Promise<ContactDetails> {
  const account = await ownAccount(ctx);
  const person = await confirmedPerson(ctx);
  const { firstName, lastName } = person?.firstName ? person : splitName(account.fullName);
  // A pastor's answer goes to what the form says, so it is never filled in with an address that is held.
  const contact = person && (await loadPastoralContact(ctx, account.id));
  return {
    firstName,
    lastName,
    email: account.email ?? contact?.email ?? null,
    phone: account.phone ?? contact?.phone ?? null,
  };
}
