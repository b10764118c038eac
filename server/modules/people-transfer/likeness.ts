import { fold } from '#platform/text/fold.ts';

/** What a row and a stored person can be compared by. */
export interface Likeness {
  firstName: string;
  lastName: string;
  suffix: string | null;
  email: string | null;
  phone: string | null;
  birthDate: string | null;
  isChild: boolean | null;
}

export const plainKey = (text: string | null | undefined): string => fold(text ?? '').replace(/[^\p{L}\d]/gu, '');

/** The same however the name is accented, punctuated, or divided between first and last. */
export const nameKey = ({ firstName, lastName }: Pick<Likeness, 'firstName' | 'lastName'>): string =>
  plainKey(firstName + lastName);

/** José, for José Luis. An organization has only its whole name. */
export const givenKey = ({ firstName, lastName }: Pick<Likeness, 'firstName' | 'lastName'>): string =>
  plainKey(firstName.split(' ', 1)[0] || lastName);

const GENERATIONS: Record<string, string> = {
  hijo: 'jr',
  h: 'jr',
  padre: 'sr',
  p: 'sr',
  '2nd': 'ii',
  '3rd': 'iii',
  '4th': 'iv',
};

/** The same for "Jr." and "hijo". Null for a suffix such as "MD", which tells nobody from his father. */
export function generationOf({ suffix }: Pick<Likeness, 'suffix'>): string | null {
  if (!suffix) return null;
  const key = plainKey(suffix);
  return /^([js]r|i{1,3}|iv|vi{0,3})$/.test(key)
    ? key
    : Object.hasOwn(GENERATIONS, key)
      ? (GENERATIONS[key] ?? null)
      : null;
}

/** A record without a suffix is more likely his father's. */
export const isYounger = (person: Pick<Likeness, 'suffix'>): boolean =>
  !['sr', 'i', null].includes(generationOf(person));

/** Two people who share one of these have the same name and something more. An address alone is never enough. */
export function clueKeys(name: string, person: Likeness, street: string | null | undefined): string[] {
  const clues = [person.email, person.phone, person.birthDate?.slice(-5), plainKey(street)];
  return clues.map((clue, kind) => (clue ? `${name}|${kind}|${clue}` : '')).filter(Boolean);
}

export function differ(a: unknown, b: unknown): boolean {
  return a !== null && b !== null && a !== b;
}

export function addressesDiffer(a: Likeness, b: Likeness): boolean {
  return differ(a.email, b.email) || differ(a.phone, b.phone);
}

/** Keeps the work for each row small even when thousands share a name. */
const LONGEST_BUCKET = 50;

export class Buckets<Item> {
  private readonly items = new Map<string, Item[]>();

  add(keys: string[], item: Item): void {
    for (const key of keys) {
      const bucket = this.items.getOrInsert(key, []);
      if (bucket.length < LONGEST_BUCKET) bucket.push(item);
    }
  }

  /** An item appears once for each key that it has. */
  find(keys: string[]): Item[] {
    return ([] as Item[]).concat(...keys.map((key) => this.items.get(key) ?? []));
  }
}
