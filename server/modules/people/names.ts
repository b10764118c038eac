import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { line, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Household } from './entities/household.ts';
import type { Person } from './entities/person.ts';

type Named = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone'> & Partial<Pick<Person, 'suffix'>>;

/** Someone known only by an address goes by that address. */
export function personName({ firstName, lastName, suffix, email, phone }: Named): string {
  const name = `${firstName} ${lastName}`.trim();
  return (
    (name && `${name} ${suffix ?? ''}`.trim()) ||
    email ||
    parsePhoneNumberFromString(phone ?? '')?.formatNational() ||
    ''
  );
}

/** A Chinese or Korean family name is one syllable. Any other pair may have been typed in its own order already. */
const leadsWithFamilyName = ({ firstName, lastName }: Named): boolean =>
  /^(\p{sc=Han}{2,} \p{sc=Han}|\p{sc=Hangul}{2,} \p{sc=Hangul})$/u.test(`${firstName} ${lastName}`);

/** As a letter or certificate has it: 王小明 for 小明 of the family 王. */
export function formalName(person: Named): string {
  return leadsWithFamilyName(person) && !person.suffix ? person.lastName + person.firstName : personName(person);
}

const SECOND_GIVEN_NAME_AT = 4;

/** A first guess that the office can correct. Of four words or more, two are taken as given names. */
export function splitName(fullName: string | null): Pick<Person, 'firstName' | 'lastName'> {
  const words = fullName?.split(' ') ?? [];
  const hasParticle = /^(de|del|la|van|von)$/i.test(words[1] ?? '');
  const given = words.length >= SECOND_GIVEN_NAME_AT && !hasParticle ? 2 : 1;
  return { firstName: words.slice(0, given).join(' '), lastName: words.slice(given).join(' ') };
}

/** "jr" is "Jr." and "iii" is "III". Any other stays as it was typed. */
export function nameSuffix(given: OptionalString): string {
  const text = line(20)(given);
  const word = text.toLowerCase().replace(/[.,\s]/g, '');
  if (/^(jr|junior)$/.test(word)) return 'Jr.';
  if (/^(sr|senior)$/.test(word)) return 'Sr.';
  return /^(i{1,3}|iv|vi{0,3})$/.test(word) ? word.toUpperCase() : text;
}

/** "Rosa and Luis Muñoz", or both whole names where their surnames differ. */
export function coupleName(first: Named, second: Named, language: Language): string {
  const last = formalName(second);
  const and = language === 'en' ? 'and' : /^h?[ií](?![aeo])/i.test(last) ? 'e' : 'y';
  const isOneFamilyName = first.firstName && second.firstName && first.lastName === second.lastName && !first.suffix;
  return `${isOneFamilyName && !leadsWithFamilyName(second) ? first.firstName : formalName(first)} ${and} ${last}`;
}

/** The household's own greeting; else its one or two living adults by name; else its name. */
export function householdGreeting(
  { greeting, name }: Pick<Household, 'greeting' | 'name'>,
  members: (Named & Pick<Person, 'isChild' | 'status' | 'isOrganization'>)[],
  language: Language,
): string {
  const adults = members.filter(
    (each) => !each.isChild && each.status !== 'deceased' && (each.firstName || each.lastName),
  );
  const people = adults.filter(({ isOrganization }) => !isOrganization);
  const [first, second, third] = people.length > 0 ? people : adults;
  if (greeting || !first || third) return greeting ?? name;
  return second ? coupleName(first, second, language) : formalName(first);
}
