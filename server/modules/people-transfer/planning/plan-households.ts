import { randomUUID } from 'node:crypto';
import { greetingIncludes } from '#modules/people';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { formerMarks, onceHad } from '../former-values.ts';
import { differ, plainKey } from '../likeness.ts';
import type { KnownHousehold, KnownPerson } from '../queries/people.ts';
import type { Address, Entry } from '../reading/entry.ts';
import type { Family } from '../reading/families.ts';
import type { Directory, Match } from './match-people.ts';

export interface Update<Row> {
  row: Row;
  changes: Partial<Row>;
}

const ADDRESS = ['street', 'city', 'region', 'postalCode'] as const;
type Part = (typeof ADDRESS)[number] | 'name' | 'greeting';

export type Home = Pick<KnownHousehold, 'id' | Part>;

/** A part of the file's household that is not taken. */
interface KeptPart {
  part: Part;
  value: string;
  isEdited: boolean;
}

interface Placement {
  /** As it will be. */
  home: Home;
  kept: KeptPart[];
}

export interface HouseholdPlan {
  added: Home[];
  updated: Update<KnownHousehold>[];
  placements: Map<Entry, Placement>;
  /** Those who left a household here, and whom the file has in another than their present one. */
  movedOut: Set<Entry>;
  /** The file's greetings that are not taken, by the row of someone whom they should no longer include. */
  staleGreetings: Map<number, string>;
}

const placeKey = ({ name, street, city }: Address & { name: string }): string =>
  [name, street, city].map(plainKey).join('|');

function hasMoved(family: Family, household: KnownHousehold): boolean {
  return (
    family.street !== household.street && differ(plainKey(family.street) || null, plainKey(household.street) || null)
  );
}

/** Whether an edit here replaced the street that the file has. */
function hasLeftStreet({ street }: Family, household: KnownHousehold | undefined): boolean {
  if (street === null || !household) return false;
  return onceHad(household, 'street', street) && plainKey(street) !== plainKey(household.street);
}

export const hasOtherStreet = (kept: KeptPart[]): boolean => kept.some(({ part }) => part === 'street');

/** An address changes as a whole, so that a new street never keeps an old city. */
function compareHousehold(
  family: Family,
  household: KnownHousehold,
  overwrite: boolean,
): { changes: Partial<Home>; kept: KeptPart[] } {
  const changes: Partial<Home> = {};
  const kept: KeptPart[] = [];
  const compare = (part: Part): void => {
    const [value, ours] = [family[part], household[part]];
    if (value === null || value === ours) return;
    const isRespelled = ours !== null && plainKey(value) === plainKey(ours);
    // A greeting that was cleared stays so, however the file words it.
    const wasCleared = part === 'greeting' && ours === null && formerMarks(household, part).length > 0;
    const isEdited = wasCleared || onceHad(household, part, value);
    const regainsZeros =
      part === 'postalCode' && ours !== null && !isRespelled && Number(plainKey(value)) === Number(plainKey(ours));
    if (isRespelled && (part === 'postalCode' || !overwrite)) return;
    if (!isEdited && (overwrite || ours === null || (regainsZeros && value.length > ours.length)))
      changes[part] = value;
    else kept.push({ part, value, isEdited });
  };
  const { street } = family;
  const wasLeft = hasLeftStreet(family, household);
  if (street !== null && (wasLeft || (hasMoved(family, household) && !overwrite))) {
    kept.push({ part: 'street', value: street, isEdited: wasLeft });
  } else if (hasMoved(family, household)) {
    for (const part of ADDRESS) if (family[part] !== household[part]) changes[part] = family[part];
  } else ADDRESS.forEach(compare);
  if (family.isNamed) compare('name');
  compare('greeting');
  return { changes, kept };
}

/**
 * A family joins the household that has its id, or one of its members, or its name and street. Otherwise it is new.
 * Someone who left a household here neither goes back nor draws the family to their new home. Someone new never
 * joins a household at another street than the file's, but gets one of their own.
 */
export async function planHouseholds(
  families: Family[],
  matches: Match[],
  { households }: Directory,
  overwrite: boolean,
): Promise<HouseholdPlan> {
  const plan: HouseholdPlan = {
    added: [],
    updated: [],
    placements: new Map(),
    movedOut: new Set(),
    staleGreetings: new Map(),
  };
  const personOf = new Map(
    matches.filter((each) => !each.isLeftOut && !each.isEcho).map((each) => [each.entry, each.person]),
  );
  const leftOut = new Set(matches.flatMap(({ entry, isLeftOut }) => (isLeftOut ? entry : [])));
  const byPlace = new Map<string, KnownHousehold>();
  await eachInTurns(households.values(), (each) => void (each.street && byPlace.set(placeKey(each), each)));
  const visited = new Map<KnownHousehold, Home>();

  function place(family: Family, known: KnownHousehold | undefined): Placement {
    const { name, greeting, street, city, region, postalCode } = family;
    if (!known) {
      const home = { id: randomUUID(), name, greeting, street, city, region, postalCode };
      plan.added.push(home);
      return { home, kept: [] };
    }
    const earlier = visited.get(known);
    const { changes, kept } = compareHousehold(family, { ...known, ...earlier }, overwrite && !earlier);
    if (earlier) return { home: earlier, kept };
    if (Object.keys(changes).length > 0) plan.updated.push({ row: known, changes });
    const home = { ...known, ...changes };
    visited.set(known, home);
    return { home, kept };
  }

  /** A greeting is not taken if it includes someone who died, is skipped, or has left this household. */
  function withFreshGreeting(family: Family, hasGone: (person: KnownPerson) => boolean): Family {
    const { greeting, members } = family;
    if (!greeting) return family;
    const stale = members.find((entry) => {
      const person = personOf.get(entry);
      const isGone =
        entry.status === 'deceased' ||
        leftOut.has(entry) ||
        (person && (person.status === 'deceased' || hasGone(person)));
      return isGone && greetingIncludes(greeting, person ?? { ...entry, isChild: entry.isChild ?? entry.seemsChild });
    });
    if (stale) plan.staleGreetings.set(stale.row, greeting);
    return stale ? { ...family, greeting: null } : family;
  }

  await eachInTurns(families, (family) => {
    const hasLeft = (person: KnownPerson | undefined): person is KnownPerson =>
      person !== undefined &&
      formerMarks(person, 'householdId').length > 0 &&
      (!person.householdId || person.householdId !== family.sourceId);
    const present = family.members.filter((entry) => personOf.has(entry));
    const settled = present.filter((entry) => !hasLeft(personOf.get(entry)));
    const ids = [family.sourceId, ...settled.map((entry) => personOf.get(entry)?.householdId ?? null)];
    const known =
      ids.map((id) => households.get(id)).find(Boolean) ??
      (byPlace.size > 0 ? byPlace.get(placeKey(family)) : undefined);
    const hasGone = (person: KnownPerson): boolean => person.householdId !== known?.id && hasLeft(person);
    const placement = settled.length > 0 ? place(withFreshGreeting(family, hasGone), known) : undefined;
    let apart: Placement | undefined;
    for (const entry of present) {
      const person = personOf.get(entry);
      const livesElsewhere = hasLeftStreet(family, households.get(person?.householdId ?? null)) || hasLeft(person);
      if (placement && !person && hasOtherStreet(placement.kept)) {
        apart ??= place({ ...family, greeting: null }, undefined);
        plan.placements.set(entry, apart);
      } else if (placement && (!livesElsewhere || person?.householdId === placement.home.id))
        plan.placements.set(entry, placement);
      else if (placement || !known || known.id !== person?.householdId) plan.movedOut.add(entry);
    }
  });
  return plan;
}
