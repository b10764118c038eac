import { createHash } from 'node:crypto';
import { birthDatesAgree, personName } from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import type { RowDoubt } from '../doubts.ts';
import type { Erasures } from '../erasures.ts';
import { transferErrors } from '../errors.ts';
import { formerMarks, markOf, onceHad } from '../former-values.ts';
import {
  addressesDiffer,
  Buckets,
  clueKeys,
  differ,
  generationOf,
  givenKey,
  isYounger,
  nameKey,
  plainKey,
} from '../likeness.ts';
import type { KnownHousehold, KnownPerson } from '../queries/people.ts';
import type { Entry } from '../reading/entry.ts';
import { withSuffixApart } from '../reading/full-name.ts';

export interface Directory {
  people: KnownPerson[];
  households: Map<string | null, KnownHousehold>;
  fingerprints: Map<string, string>;
  erasures: Erasures;
  erasedToName: Set<string>;
}

export interface Match {
  entry: Entry;
  fingerprint: string;
  /** Undefined for someone new. */
  person?: KnownPerson;
  /** Another row already matches this person, as happens after two imported people were merged. */
  isEcho?: boolean;
  isLeftOut?: boolean;
  doubt?: RowDoubt;
}

const MOST_CANDIDATES = 10;

/** Another system's id counts only with the name, because unrelated lists number their rows alike. */
function fingerprintOf(entry: Entry): string {
  const { sourceId, email, phone, birthDate, status, isChild, home } = entry;
  const details = sourceId ?? [email, phone, birthDate, status, isChild, home?.sourceId, home?.name, home?.street];
  return createHash('sha256')
    .update(JSON.stringify([entry.nameKey + plainKey(entry.suffix), details]))
    .digest('base64url');
}

/** A son often has his father's name, address and email. */
function areTwoPeople(entry: Entry, person: KnownPerson): boolean {
  const isCorrected = entry.birthDate !== null && onceHad(person, 'birthDate', entry.birthDate);
  return (
    (!birthDatesAgree(entry.birthDate, person.birthDate) && !isCorrected) ||
    differ(generationOf(entry), generationOf(withSuffixApart(person))) ||
    (entry.isChild === false && person.isChild && !entry.birthDate)
  );
}

/** An old system's id needs a first name and one thing more, of now or of before an edit or a merge. */
function bearsOut(entry: Entry, person: KnownPerson): boolean {
  const had = (detail: 'firstName' | 'lastName' | 'email' | 'phone' | 'birthDate'): boolean =>
    Boolean(entry[detail]) &&
    (plainKey(entry[detail]) === plainKey(person[detail]) || onceHad(person, detail, entry[detail] ?? ''));
  const givenNames = [givenKey(person), plainKey(person.nickname)].filter(Boolean);
  const isCalledSo =
    had('firstName') || [givenKey(entry), plainKey(entry.nickname)].some((name) => givenNames.includes(name));
  return (
    entry.nameKey === nameKey(withSuffixApart(person)) ||
    (isCalledSo && (['lastName', 'email', 'phone', 'birthDate'] as const).some(had))
  );
}

const similarKeys = (person: Entry | KnownPerson): string[] =>
  [person.email, person.phone].flatMap((address) => (address ? `similar|${givenKey(person)}|${address}` : []));

class Matcher {
  private readonly byId = new Map<string | null | undefined, KnownPerson>();
  private readonly mergedIds = new Map<string, KnownPerson>();
  private readonly index = new Buckets<KnownPerson>();
  private readonly taken = new Set<KnownPerson>();

  constructor(private readonly directory: Directory) {}

  addIds(person: KnownPerson): void {
    this.byId.set(person.id, person);
    for (const mark of formerMarks(person, 'id')) this.mergedIds.set(mark, person);
    for (const id of person.formerIds) this.index.add([`id|${id}`], person);
  }

  addClues(person: KnownPerson): void {
    const name = nameKey(withSuffixApart(person));
    this.index.add([name, ...clueKeys(name, person, this.streetOf(person)), ...similarKeys(person)], person);
  }

  /** By our own id, an earlier import of the same row, or the old system's id. */
  byIds(match: Match): void {
    const { entry, fingerprint } = match;
    const { sourceId } = entry;
    const merged = sourceId && this.mergedIds.size > 0 ? this.mergedIds.get(markOf('id', sourceId)) : undefined;
    const person =
      this.byId.get(sourceId) ??
      merged ??
      this.byId.get(this.directory.fingerprints.get(fingerprint)) ??
      this.withIdOf(entry).find((each) => bearsOut(entry, each));
    if (person) this.take(match, person);
    else this.skipErased(match, this.directory.erasures.ofRow(sourceId, fingerprint));
  }

  /** The strongest matches go first, so that a son's row does not take his father's record. */
  async byClues(matches: Match[]): Promise<void> {
    const pairs: { match: Match; person: KnownPerson; strength: number }[] = [];
    await eachInTurns(this.byId.size > 0 ? matches : [], (match) => {
      const { entry } = match;
      const found = this.possible(entry, clueKeys(entry.nameKey, entry, entry.home?.street));
      for (const person of new Set(found)) {
        const stored = withSuffixApart(person);
        const isBornAlike = entry.birthDate !== null && entry.birthDate === person.birthDate;
        if (isYounger(entry) !== isYounger(stored) && !isBornAlike) continue;
        const likenesses = [
          (entry.isChild ?? entry.seemsChild) === person.isChild,
          generationOf(entry) === generationOf(stored),
        ];
        pairs.push({
          match,
          person,
          strength: 3 * found.filter((each) => each === person).length + likenesses.filter(Boolean).length,
        });
      }
    });
    const strengths = new Map<Match, number>();
    for (const { match, person, strength } of pairs.sort((a, b) => b.strength - a.strength)) {
      if (match.person || this.taken.has(person)) continue;
      this.take(match, person);
      strengths.set(match, strength);
    }
    for (const { match, person, strength } of pairs) {
      if (this.taken.has(person) || strengths.get(match) !== strength) continue;
      this.doubtSeveral(match, [...(match.doubt?.candidates ?? (match.person ? [match.person] : [])), person]);
    }
  }

  /** What is left is someone erased, someone new, or in doubt. */
  byName(match: Match): void {
    const { entry } = match;
    if (this.skipErased(match, this.directory.erasures.like(entry)) || this.byId.size === 0) return;
    const street = plainKey(entry.home?.street) || null;
    const all = entry.nameKey ? this.index.find([entry.nameKey]).filter((person) => !this.taken.has(person)) : [];
    // Only the name is left to go by, so this may be a namesake, whose loss must be accepted.
    if (all.some(({ id }) => this.directory.erasedToName.has(id)))
      return void this.skipErased(match, { isOwnWish: true }, true);
    const fitting = all.filter(
      (person) =>
        !areTwoPeople(entry, person) &&
        !addressesDiffer(entry, person) &&
        !differ(street, plainKey(this.streetOf(person)) || null),
    );
    const [only, another] = fitting.filter((person) => isYounger(entry) === isYounger(withSuffixApart(person)));
    const doubt = (raise: typeof transferErrors.IMPORT_NAMESAKE, candidates: KnownPerson[]): boolean => {
      const [first] = candidates;
      if (first)
        this.doubt(
          match,
          raise(undefined, { name: personName(first), value: entry.sourceId ?? '' }),
          'another',
          candidates,
        );
      return Boolean(first);
    };
    if (another) return this.doubtSeveral(match, fitting);
    if (only) {
      this.doubt(match, transferErrors.IMPORT_MATCHED_BY_NAME(undefined, { name: personName(entry) }), 'same', [only]);
      return this.take(match, only);
    }
    void (
      doubt(transferErrors.IMPORT_OTHER_GENERATION, fitting) ||
      doubt(
        transferErrors.IMPORT_NAMESAKE,
        all.filter((person) => !differ(generationOf(entry), generationOf(withSuffixApart(person)))),
      ) ||
      doubt(transferErrors.IMPORT_SIMILAR, this.possible(entry, similarKeys(entry))) ||
      doubt(transferErrors.IMPORT_ID_OF_ANOTHER, this.withIdOf(entry))
    );
  }

  private streetOf({ householdId }: KnownPerson): string | null {
    return this.directory.households.get(householdId)?.street ?? null;
  }

  private withIdOf({ sourceId, formerIds }: Entry): KnownPerson[] {
    return this.index.find((sourceId ? [sourceId, ...formerIds] : formerIds).map((id) => `id|${id}`));
  }

  private possible(entry: Entry, keys: string[]): KnownPerson[] {
    return this.index.find(keys).filter((person) => !this.taken.has(person) && !areTwoPeople(entry, person));
  }

  private take(match: Match, person: KnownPerson): void {
    match.person = person;
    this.taken.add(person);
  }

  private doubt(
    match: Match,
    reason: UserError,
    choice: RowDoubt['choice'],
    candidates: KnownPerson[],
    isLoss = false,
  ): void {
    match.doubt = {
      entry: match.entry,
      reason,
      choice,
      isLoss,
      candidates: [...new Set(candidates)].slice(0, MOST_CANDIDATES),
    };
  }

  private doubtSeveral(match: Match, candidates: KnownPerson[]): void {
    this.doubt(
      match,
      transferErrors.IMPORT_SEVERAL_MATCHES(undefined, { name: personName(match.entry) }),
      'skip',
      candidates,
      true,
    );
  }

  private skipErased(match: Match, erasure: ReturnType<Erasures['like']>, isLoss = false): boolean {
    if (!erasure) return false;
    const { entry } = match;
    const raise = erasure.isOwnWish ? transferErrors.IMPORT_ERASED : transferErrors.IMPORT_DELETED;
    this.doubt(
      match,
      raise(undefined, { name: personName(entry) }),
      'skip',
      this.possible(entry, [entry.nameKey]),
      isLoss,
    );
    return true;
  }
}

/** Finds each row's person: by an id or an earlier import, then by name and a detail, then by name alone. */
export async function matchPeople(entries: Entry[], directory: Directory): Promise<Match[]> {
  const matcher = new Matcher(directory);
  await eachInTurns(directory.people, (person) => matcher.addIds(person));
  const matches: Match[] = [];
  await eachInTurns(entries, (entry) => {
    const match: Match = { entry, fingerprint: fingerprintOf(entry) };
    matches.push(match);
    matcher.byIds(match);
  });
  const open = (): Match[] => matches.filter(({ person, doubt }) => !person && !doubt);
  if (open().length > 0) await eachInTurns(directory.people, (person) => matcher.addClues(person));
  await matcher.byClues(open());
  await eachInTurns(open(), (match) => matcher.byName(match));
  return matches;
}
