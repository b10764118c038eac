import { personName } from '#modules/people';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { plainKey } from '../likeness.ts';
import type { Entry, Home } from './entry.ts';

/** A household as the file has it. */
export interface Family extends Home {
  name: string;
  /** False when the name is only that of its first adult. */
  isNamed: boolean;
  members: Entry[];
}

function describe(members: Entry[]): Family {
  const homes = members.flatMap(({ home }) => home ?? []);
  const named = homes.find(({ name }) => name)?.name;
  const addressed = homes.find(({ street }) => street) ?? homes.find(({ city, postalCode }) => city ?? postalCode);
  const greeting = homes.find((home) => home.greeting)?.greeting ?? null;
  const head = (members.find(({ isChild, seemsChild }) => !(isChild ?? seemsChild)) ?? members[0]) as Entry;
  const name = named ?? (head.lastName || personName(head));
  return { ...((addressed ?? homes[0]) as Home), name, greeting, isNamed: Boolean(named), members };
}

/** Rows belong together by their household's id, else by its name and street, else by their street alone. */
export async function gatherFamilies(entries: Entry[]): Promise<Family[]> {
  // The street is often written only beside the first of a family, so the rows below take it.
  const lastStreet = new Map<string, string>();
  const groups = new Map<string, Entry[]>();
  const keyOf = ({ sourceId, name, street, city }: Home, row: number): string => {
    if (sourceId) return `id|${sourceId}`;
    const [family, place] = [plainKey(name), plainKey(street)];
    if (!name) return street ? `street|${place}|${plainKey(city)}` : `row|${row}`;
    if (place) lastStreet.set(family, place);
    return `name|${family}|${lastStreet.get(family) ?? ''}`;
  };
  await eachInTurns(entries.toReversed(), ({ home }) => {
    if (home?.name && home.street) lastStreet.set(plainKey(home.name), plainKey(home.street));
  });
  await eachInTurns(entries, (entry) => {
    if (entry.home) groups.getOrInsert(keyOf(entry.home, entry.row), []).push(entry);
  });
  const families: Family[] = [];
  await eachInTurns(groups.values(), (members) => void families.push(describe(members)));
  return families;
}
