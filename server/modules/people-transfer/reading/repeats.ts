import { birthDatesAgree, fullerBirthDate, personName, unifyTags } from '#modules/people';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import type { RowChoices, RowDoubt } from '../doubts.ts';
import { transferErrors } from '../errors.ts';
import { addressesDiffer, Buckets, clueKeys, differ, generationOf, plainKey } from '../likeness.ts';
import { DETAILS, type Entry } from './entry.ts';

/** Rows of one name that differ in one of these are two people. */
const TELLING = ['sourceId', 'isChild', 'age', 'status', 'gender', 'graduationYear', 'diedOn'] as const;

function keysOf(entry: Entry): string[] {
  const keys = clueKeys(entry.nameKey, entry, entry.home?.street);
  if (entry.sourceId) keys.push(`${entry.nameKey}|id|${entry.sourceId}`);
  return keys.length > 0 ? keys : [entry.nameKey];
}

function agree(a: Entry, b: Entry): boolean {
  if (addressesDiffer(a, b) || !birthDatesAgree(a.birthDate, b.birthDate)) return false;
  if (generationOf(a) !== generationOf(b) || TELLING.some((detail) => differ(a[detail], b[detail]))) return false;
  if (a.seemsChild !== b.seemsChild && (a.birthDate === null) === (b.birthDate === null)) return false;
  return !(['sourceId', 'name', 'street'] as const).some((part) =>
    differ(plainKey(a.home?.[part]) || null, plainKey(b.home?.[part]) || null),
  );
}

/** A no in either row stands. */
export function takeRefusals(first: Entry, other: Entry): void {
  for (const answer of ['emailAnswer', 'textAnswer'] as const) {
    if (other[answer]?.isGranted === false) first[answer] = other[answer];
  }
}

function join(first: Entry, entry: Entry): void {
  for (const detail of [...DETAILS, 'sourceId', 'phoneKind', 'home', 'emailAnswer', 'textAnswer'] as const) {
    Object.assign(first, { [detail]: first[detail] ?? entry[detail] });
  }
  const union = <Item>(a: Item[], b: Item[]): Item[] => [
    ...new Map([...a, ...b].map((item) => [JSON.stringify(item), item])).values(),
  ];
  first.birthDate = fullerBirthDate(first.birthDate, entry.birthDate);
  first.seemsChild ||= entry.seemsChild;
  first.tags = unifyTags([...first.tags, ...entry.tags]);
  first.otherContacts = union(first.otherContacts, entry.otherContacts);
  first.milestones = union(first.milestones, entry.milestones);
  first.formerIds = union(first.formerIds, entry.formerIds);
  first.customValues = { ...entry.customValues, ...first.customValues };
  takeRefusals(first, entry);
}

/** Makes one person of the rows that share a name and a detail, and contradict each other in nothing. */
export async function joinRepeats(
  entries: Entry[],
  choices: RowChoices,
): Promise<{ entries: Entry[]; doubts: RowDoubt[] }> {
  const seen = new Buckets<Entry>();
  const distinct: Entry[] = [];
  const doubts: RowDoubt[] = [];
  await eachInTurns(entries, (entry) => {
    const keys = keysOf(entry);
    const first = seen.find(keys).find((earlier) => agree(earlier, entry));
    const choice = choices.get(entry.row)?.choice ?? 'same';
    if (first) {
      const reason = transferErrors.IMPORT_REPEATED_ROW(undefined, { name: personName(entry), row: first.row });
      doubts.push({ entry, reason, choice, candidates: [], sameRow: first.row });
      if (choice === 'same') join(first, entry);
    }
    if (!first || choice === 'another') distinct.push(entry);
    if (choice !== 'skip') seen.add(keys, first && choice === 'same' ? first : entry);
  });
  return { entries: distinct, doubts };
}
