import { randomUUID } from 'node:crypto';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { differ, plainKey } from '../likeness.ts';
import type { KnownHousehold } from '../queries/people.ts';
import type { Address, Entry } from '../reading/entry.ts';
import type { Family } from '../reading/families.ts';
import type { Directory, Match } from './match-people.ts';

export interface Update<Row> {
  row: Row;
  changes: Partial<Row>;
}

export interface Placement {
  id: string;
  name: string;
  /** Whether this row changes its household's name or address. */
  isChanged: boolean;
  /** The file's street, when the household keeps another. */
  refusedStreet: string | null;
}

export interface HouseholdPlan {
  added: Omit<KnownHousehold, 'version'>[];
  updated: Update<KnownHousehold>[];
  placements: Map<Entry, Placement>;
}

const ADDRESS = ['street', 'city', 'region', 'postalCode'] as const;

const placeKey = ({ name, street, city }: Address & { name: string }): string =>
  [name, street, city].map(plainKey).join('|');

function hasMoved(family: Family, household: KnownHousehold): boolean {
  return differ(plainKey(family.street) || null, plainKey(household.street) || null);
}

/** An address changes as a whole, so that a new street never keeps an old city. */
function householdChanges(family: Family, household: KnownHousehold, overwrite: boolean): Partial<KnownHousehold> {
  const isMove = hasMoved(family, household);
  const parts = ADDRESS.filter((part) =>
    isMove ? overwrite : family[part] !== null && (overwrite || household[part] === null),
  );
  const changed = [...parts, ...(overwrite && family.isNamed ? (['name'] as const) : [])];
  return Object.fromEntries(
    changed.filter((part) => family[part] !== household[part]).map((part) => [part, family[part]]),
  );
}

/** A family joins the household that has its id, or one of its members, or its name and street. Otherwise it is new. */
export async function planHouseholds(
  families: Family[],
  matches: Match[],
  { households }: Directory,
  overwrite: boolean,
): Promise<HouseholdPlan> {
  const plan: HouseholdPlan = { added: [], updated: [], placements: new Map() };
  const matchOf = new Map(matches.filter((each) => !each.isLeftOut && !each.isEcho).map((each) => [each.entry, each]));
  const byPlace = new Map<string, KnownHousehold>();
  await eachInTurns(households.values(), (each) => void (each.street && byPlace.set(placeKey(each), each)));
  const visited = new Set<KnownHousehold>();

  await eachInTurns(families, (family) => {
    const members = family.members.filter((entry) => matchOf.has(entry));
    if (members.length === 0) return;
    const ids = [family.sourceId, ...members.map((entry) => matchOf.get(entry)?.person?.householdId ?? null)];
    const known = ids.map((id) => households.get(id)).find(Boolean) ?? byPlace.get(placeKey(family));
    const { name, street, city, region, postalCode } = family;
    const placement: Placement = { id: known?.id ?? randomUUID(), name, isChanged: false, refusedStreet: null };
    if (known) {
      const changes = visited.has(known) ? {} : householdChanges(family, known, overwrite);
      visited.add(known);
      placement.name = changes.name ?? known.name;
      placement.isChanged = Object.keys(changes).length > 0;
      if (placement.isChanged) plan.updated.push({ row: known, changes });
      if (hasMoved(family, known) && !changes.street) placement.refusedStreet = street;
    } else {
      plan.added.push({ id: placement.id, name, street, city, region, postalCode });
    }
    for (const entry of members) plan.placements.set(entry, placement);
  });
  return plan;
}
