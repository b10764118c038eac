import { fold } from '#platform/text/fold.ts';
import { birthDatesAgree } from './birth-dates.ts';
import type { Person } from './entities/person.ts';

export type Likeness = Pick<
  Person,
  'firstName' | 'lastName' | 'nickname' | 'email' | 'phone' | 'birthDate' | 'isChild'
> &
  Partial<Pick<Person, 'suffix' | 'gender' | 'isOrganization' | 'otherContacts'>>;

const PARTICLES = new Set(['de', 'del', 'la', 'las', 'los', 'y', 'van', 'von']);

/** Must fold as the database's fold_text does. */
export function nameWords(name: string | null): string[] {
  const words =
    fold(name ?? '')
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !PARTICLES.has(word));
}

/** Spellings that sound alike. Vowels stay, because Mario and María, or Daniel and Daniela, are often one family. */
function sounds(name: string | null): string[] {
  return nameWords(name).map((word) =>
    word
      .replaceAll('ph', 'f')
      .replace(/(?<![cs])h/g, '')
      .replaceAll('z', 's')
      .replaceAll('v', 'b')
      .replaceAll('y', 'i')
      .replace(/(.)\1/g, '$1'),
  );
}

/** "José" agrees with "José Luis", and "García" with "García López"; "María José" does not with "María Elena". */
function namesAgree(a: string | null, b: string | null): boolean {
  const [shorter = [], longer = []] = [sounds(a), sounds(b)].sort((x, y) => x.length - y.length);
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}

const isNameless = ({ firstName, lastName }: Likeness): boolean => !firstName && !lastName;

function addressesOf({ email, phone, otherContacts = [] }: Likeness): string[] {
  return [email, phone, ...otherContacts.map(({ address }) => address)].filter((address) => address !== null);
}

/** A shared email or phone alone proves nothing, since families share them. */
export function areLikelyOnePerson(a: Likeness, b: Likeness): boolean {
  if (a.isChild !== b.isChild || !birthDatesAgree(a.birthDate, b.birthDate)) return false;
  if ((['suffix', 'gender'] as const).some((detail) => a[detail] && b[detail] && a[detail] !== b[detail])) return false;
  const shareAddress = addressesOf(a).some((address) => addressesOf(b).includes(address));
  if (isNameless(a) || isNameless(b)) return shareAddress;
  if (a.isOrganization || b.isOrganization) {
    return Boolean(a.isOrganization && b.isOrganization) && namesAgree(a.lastName, b.lastName);
  }
  if (namesAgree(a.firstName, b.lastName) && namesAgree(a.lastName, b.firstName)) return true;
  const givenNamesAgree =
    namesAgree(a.firstName, b.firstName) || namesAgree(a.nickname, b.firstName) || namesAgree(a.firstName, b.nickname);
  return (
    givenNamesAgree &&
    (namesAgree(a.lastName, b.lastName) || shareAddress || (a.birthDate !== null && a.birthDate === b.birthDate))
  );
}

/** One letter wrong, missing or swapped with the next. Never the last, which tells Mario from María. */
function isSlip(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  const [x, y] = [a.slice(start), b.slice(start)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  const restAgrees = x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
  return a.at(-1) === b.at(-1) && (isSwap || restAgrees);
}

/** The same name but for accents, letters that sound alike, or a slip in one of its words. */
export function isRespelling(before: string, after: string): boolean {
  const [[old = [], now = []], typed] = [[before, after].map(sounds), [before, after].map(nameWords)];
  const [changed, another] = old.flatMap((word, index) => (word === now[index] ? [] : index));
  if (old.length !== now.length || another !== undefined) return false;
  return changed === undefined || isSlip(typed[0]?.[changed] ?? '', typed[1]?.[changed] ?? '');
}

/** A respelling with no slip in a given name, where one letter tells Joan from John. Only the last word is surely none. */
export function isSameName(a: string, b: string): boolean {
  const leading = (name: string): string =>
    sounds(name)
      .filter((_, at, all) => at === 0 || at < all.length - 1)
      .join(' ');
  return leading(a) === leading(b) && isRespelling(a, b);
}

type Name = Pick<Person, 'firstName' | 'lastName'> & Partial<Pick<Person, 'nickname' | 'suffix'>>;

const GENERATIONS = new Set(['jr', 'junior', 'hijo', 'sr', 'senior', 'ii', 'iii', 'iv']);
const TITLES = new Set(['mr', 'mrs', 'ms', 'dr', 'dra', 'sra', 'srta', 'dona', 'hna', 'hno']);

const isLike = (a: string, b: string): boolean => isRespelling(a, b) && (a.length > 3 || namesAgree(a, b));

/** "M." and "Ma." stand for María. */
const isShortFor = (short: string, word: string): boolean =>
  short.length === 1 ? word.startsWith(short) : short === 'ma' && word === 'maria';

/**
 * Whether someone may write her own name so: with another surname or given name, her nickname, an initial, a slip, or
 * in the other order. Beside an address of hers, any surname will do. "Jr." is someone else.
 */
export function answersTo(own: Name, typed: Name, { sharesAddress = false } = {}): boolean {
  const generationOf = ({ firstName, lastName, suffix }: Name): string | undefined =>
    nameWords(`${firstName} ${lastName} ${suffix ?? ''}`)
      .slice(1)
      .find((word) => GENERATIONS.has(word))
      ?.replace(/^(junior|hijo)$/, 'jr');
  const generation = generationOf(typed);
  if (generation && generation !== (generationOf(own) ?? 'sr')) return false;
  const wordsOf = (name: string | null | undefined): string[] =>
    nameWords(name ?? null).filter((word) => !TITLES.has(word) && !GENERATIONS.has(word));
  const [given, surnames] = [wordsOf(typed.firstName), wordsOf(typed.lastName)];
  const [ownGiven, ownSurnames] = [wordsOf(own.firstName), wordsOf(own.lastName)];
  const isWithin = (words: string[], all: string[]): boolean =>
    words.length > 0 && words.every((word) => all.some((each) => namesAgree(word, each) || isShortFor(word, each)));
  if (isWithin(given, ownSurnames) && isWithin(surnames, ownGiven)) return true;
  const hasGivenName = [ownGiven, wordsOf(own.nickname)].some(
    (names) => isWithin(given, names) || isWithin(names, given),
  );
  const hasSurname = surnames.some((word) => ownSurnames.some((each) => isLike(word, each)));
  return hasGivenName && (hasSurname || sharesAddress);
}
