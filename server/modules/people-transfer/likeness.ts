import { fold } from '#platform/text/fold.ts';

/** What a row and a stored person can be compared by. */
export interface Likeness {
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
  birthDate: string | null;
  isChild: boolean | null;
}

export const plainKey = (text: string | null | undefined): string => fold(text ?? '').replace(/[^\p{L}\d]/gu, '');

/** The same however the name is accented, punctuated, or divided between first and last. */
export const nameKey = ({ firstName, lastName }: Likeness): string => plainKey(firstName + lastName);

/** Two people who share one of these have the same name and something more. An address alone is never enough. */
export function clueKeys(person: Likeness, street: string | null | undefined): string[] {
  const name = nameKey(person);
  const clues = [person.email, person.phone, person.birthDate?.slice(-5), plainKey(street)];
  return clues.flatMap((clue, kind) => (clue ? `${name}|${kind}|${clue}` : []));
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
      const bucket = this.items.get(key);
      if (!bucket) this.items.set(key, [item]);
      else if (bucket.length < LONGEST_BUCKET) bucket.push(item);
    }
  }

  /** An item appears once for each key that it has. */
  find(keys: string[]): Item[] {
    return keys.flatMap((key) => this.items.get(key) ?? []);
  }
}
