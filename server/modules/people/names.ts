import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Person } from './entities/person.ts';

/** Someone known only by an address goes by that address. */
export function personName(person: Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone'>): string {
  const { firstName, lastName, email, phone } = person;
  return `${firstName} ${lastName}`.trim() || email || parsePhoneNumberFromString(phone ?? '')?.formatNational() || '';
}

const SECOND_GIVEN_NAME_AT = 4;

/** A first guess that the office can correct. Of four words or more, two are taken as given names. */
export function splitName(fullName: string | null): Pick<Person, 'firstName' | 'lastName'> {
  const words = fullName?.split(' ') ?? [];
  const hasParticle = /^(de|del|la|van|von)$/i.test(words[1] ?? '');
  const given = words.length >= SECOND_GIVEN_NAME_AT && !hasParticle ? 2 : 1;
  return { firstName: words.slice(0, given).join(' '), lastName: words.slice(given).join(' ') };
}
