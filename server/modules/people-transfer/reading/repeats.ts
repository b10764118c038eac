import { birthDatesAgree, fullerBirthDate, personName, unifyTags } from '#modules/people';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { transferErrors } from '../errors.ts';
import { addressesDiffer, Buckets, clueKeys, differ, nameKey, plainKey } from '../likeness.ts';
import type { Entry } from './entry.ts';

const DETAILS = [
  'sourceId',
  'nickname',
  'email',
  'phone',
  'birthDate',
  'status',
  'language',
  'isChild',
  'home',
] as const;

function keysOf(entry: Entry): string[] {
  const keys = clueKeys(entry, entry.home?.street);
  if (entry.sourceId) keys.push(`${nameKey(entry)}|id|${entry.sourceId}`);
  return keys.length > 0 ? keys : [nameKey(entry)];
}

function agree(a: Entry, b: Entry): boolean {
  if (addressesDiffer(a, b) || !birthDatesAgree(a.birthDate, b.birthDate)) return false;
  const homesDiffer = (['sourceId', 'name', 'street'] as const).some((part) =>
    differ(plainKey(a.home?.[part]) || null, plainKey(b.home?.[part]) || null),
  );
  const detailsDiffer = (['sourceId', 'isChild', 'status'] as const).some((detail) => differ(a[detail], b[detail]));
  return !homesDiffer && !detailsDiffer;
}

/** Makes one person of the rows that share a name and a detail, and contradict each other in nothing. */
export async function joinRepeats(entries: Entry[], problems: RowProblem[]): Promise<Entry[]> {
  const seen = new Buckets<Entry>();
  const distinct: Entry[] = [];
  await eachInTurns(entries, (entry) => {
    const keys = keysOf(entry);
    const first = seen.find(keys).find((earlier) => agree(earlier, entry));
    seen.add(keys, first ?? entry);
    if (!first) return void distinct.push(entry);
    for (const detail of DETAILS) Object.assign(first, { [detail]: first[detail] ?? entry[detail] });
    first.birthDate = fullerBirthDate(first.birthDate, entry.birthDate);
    first.tags = unifyTags([...first.tags, ...entry.tags]);
    first.refusesEmail ||= entry.refusesEmail;
    const repeated = transferErrors.IMPORT_REPEATED_ROW(undefined, { name: personName(entry), row: first.row });
    problems.push(...rowProblems(entry.row, 'worthChecking', repeated));
  });
  return distinct;
}
