import { createHash } from 'node:crypto';
import { birthDatesAgree, personName } from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { transferErrors } from '../errors.ts';
import { addressesDiffer, Buckets, clueKeys, differ, nameKey, plainKey } from '../likeness.ts';
import type { KnownHousehold, KnownPerson } from '../queries/people.ts';
import type { Entry } from '../reading/entry.ts';

export interface Directory {
  people: KnownPerson[];
  households: Map<string | null, KnownHousehold>;
  fingerprints: Map<string, string>;
}

export interface Match {
  entry: Entry;
  fingerprint: string;
  /** Undefined for someone new. */
  person?: KnownPerson;
  isByNameOnly?: boolean;
  /** Another row already matches this person, as happens after two imported people were merged. */
  isEcho?: boolean;
  isLeftOut?: boolean;
  doubt?: UserError;
}

/** Another system's id counts only with the name, because unrelated lists number their rows alike. */
function fingerprintOf(entry: Entry): string {
  const { sourceId, email, phone, birthDate, status, isChild, home } = entry;
  const details = sourceId ?? [email, phone, birthDate, status, isChild, home?.sourceId, home?.name, home?.street];
  return createHash('sha256')
    .update(JSON.stringify([nameKey(entry), details]))
    .digest('base64url');
}

/** A son often has his father's name, address and email. */
function areTwoPeople(entry: Entry, person: KnownPerson): boolean {
  return (
    !birthDatesAgree(entry.birthDate, person.birthDate) ||
    (entry.isChild === false && person.isChild && !entry.birthDate)
  );
}

/** Finds each row's person: by our own id or an earlier import, then by name and a detail, then by name alone. */
export async function matchPeople(entries: Entry[], { people, households, fingerprints }: Directory): Promise<Match[]> {
  const byId = new Map<string | null | undefined, KnownPerson>();
  const index = new Buckets<KnownPerson>();
  const streetOf = (person: KnownPerson): string | null => households.get(person.householdId)?.street ?? null;
  await eachInTurns(people, (person) => {
    byId.set(person.id, person);
    index.add([nameKey(person), ...clueKeys(person, streetOf(person))], person);
  });
  const taken = new Set<KnownPerson>();
  const matches: Match[] = [];
  const take = (match: Match, person: KnownPerson | undefined): void => {
    if (!person) return;
    Object.assign(match, { person, isEcho: taken.has(person) });
    taken.add(person);
  };
  const unmatched = (): Match[] => matches.filter(({ person }) => !person);
  const possible = (entry: Entry, keys: string[]): KnownPerson[] =>
    index.find(keys).filter((person) => !taken.has(person) && !areTwoPeople(entry, person));

  await eachInTurns(entries, (entry) => {
    const match: Match = { entry, fingerprint: fingerprintOf(entry) };
    matches.push(match);
    take(match, byId.get(entry.sourceId) ?? byId.get(fingerprints.get(match.fingerprint)));
  });

  // The strongest matches go first, so that a son's row does not take his father's record.
  const pairs: { match: Match; person: KnownPerson; strength: number }[] = [];
  await eachInTurns(unmatched(), (match) => {
    const { entry } = match;
    const found = possible(entry, clueKeys(entry, entry.home?.street));
    for (const person of new Set(found)) {
      const clues = found.filter((each) => each === person).length;
      pairs.push({ match, person, strength: 2 * clues + Number(Boolean(entry.isChild) === person.isChild) });
    }
  });
  for (const { match, person } of pairs.sort((a, b) => b.strength - a.strength)) {
    if (!match.person && !taken.has(person)) take(match, person);
  }

  await eachInTurns(unmatched(), (match) => {
    const { entry } = match;
    if (!nameKey(entry)) return;
    const params = { name: personName(entry) };
    const street = plainKey(entry.home?.street) || null;
    const namesakes = possible(entry, [nameKey(entry)]).filter(
      (person) => !addressesDiffer(entry, person) && !differ(street, plainKey(streetOf(person)) || null),
    );
    if (namesakes.length === 1) {
      take(match, namesakes[0]);
      match.isByNameOnly = true;
    } else if (namesakes.length > 1) {
      Object.assign(match, { isLeftOut: true, doubt: transferErrors.IMPORT_SEVERAL_MATCHES(undefined, params) });
    } else if (index.find([nameKey(entry)]).some((person) => !taken.has(person))) {
      match.doubt = transferErrors.IMPORT_NAMESAKE(undefined, params);
    }
  });
  return matches;
}
