import { personName, spellBirthDate } from '#modules/people';
import { describeProblem } from '#platform/errors.ts';
import type { Language } from '#platform/text/locale.ts';
import type { RowDoubt } from '../doubts.ts';
import type { KnownPerson } from '../queries/people.ts';
import type { Entry } from '../reading/entry.ts';
import { phoneCell, recordColumns, spellCell, type Source } from '../record-columns.ts';
import type { Plan, Step } from './plan.ts';

export interface PersonChange {
  row: number;
  personId: string;
  name: string;
  details: { label: string; before: string | null; after: string | null }[];
  /** Those not in the file whose household changes with theirs. */
  housemates: string[];
}

export interface DoubtfulRow {
  row: number;
  name: string;
  summary: string;
  code: string;
  message: string;
  choice: RowDoubt['choice'];
  personId: string | null;
  sameRow: number | null;
  candidates: { id: string; name: string; summary: string }[];
}

export const changedSteps = ({ steps }: Plan): Step[] => steps.filter(({ outcome }) => outcome === 'updated');

export function describeChanges(plan: Plan, steps: Step[]): PersonChange[] {
  const { directory, rules, access, households } = plan;
  const { language, today } = rules;
  const columns = recordColumns(access, rules.fields);
  const inFile = new Set(plan.steps.map(({ personId }) => personId));
  const others = new Map<string | null | undefined, string[]>(households.updated.map(({ row }) => [row.id, []]));
  for (const person of directory.people)
    if (!inFile.has(person.id)) others.get(person.householdId)?.push(personName(person));
  return steps.flatMap(({ entry, known, values, home, answers }) => {
    if (!known) return [];
    const before: Source = { person: known, household: directory.households.get(known.householdId), language, today };
    const textAnswer = answers.find(({ channel }) => channel === 'text');
    const after: Source = { person: { ...known, ...values }, household: home, textAnswer, language, today };
    const changed = columns
      .map((column) => ({
        field: column.field,
        label: column.label[language],
        before: spellCell(column, before) || null,
        after: spellCell(column, after) || null,
      }))
      .filter((detail) => detail.before !== detail.after);
    // An id means nothing to a reader, unless nothing else shows the move.
    const showsMove = changed.some(({ field }) => field === 'household' || field === 'street');
    const details = changed.filter(({ field }) => field !== 'householdId' || !showsMove);
    return {
      row: entry.row,
      personId: known.id,
      name: personName(known),
      details,
      housemates: others.get(home?.id) ?? [],
    };
  });
}

function summarise(
  { email, phone, birthDate }: Entry | KnownPerson,
  street: string | null | undefined,
  language: Language,
): string {
  return [email, phoneCell(phone), birthDate && spellBirthDate(birthDate, language), street]
    .filter(Boolean)
    .join(' · ');
}

export function describeDoubts({ directory, rules: { language } }: Plan, doubts: RowDoubt[]): DoubtfulRow[] {
  return doubts.flatMap(({ entry, reason, choice, person, sameRow, candidates }) =>
    reason.problems.map((problem) => ({
      row: entry.row,
      name: personName(entry),
      summary: summarise(entry, entry.home?.street, language),
      code: problem.code,
      message: describeProblem(problem, language),
      choice,
      personId: person?.id ?? null,
      sameRow: sameRow ?? null,
      candidates: candidates.map((each) => ({
        id: each.id,
        name: personName(each),
        summary: summarise(each, directory.households.get(each.householdId)?.street, language),
      })),
    })),
  );
}
