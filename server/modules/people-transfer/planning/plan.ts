import { randomUUID } from 'node:crypto';
import { personName, type PersonStatus } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { UserError } from '#platform/errors.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import type { Table } from '#platform/files/spreadsheet/table.ts';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import type { ImportChoices, ImportCounts } from '../entities/people-import.ts';
import { transferErrors } from '../errors.ts';
import { knownFingerprints, knownHouseholds, knownPeople, type KnownPerson } from '../queries/people.ts';
import type { PersonField } from '../reading/columns.ts';
import type { Entry } from '../reading/entry.ts';
import { readRoster } from '../reading/roster.ts';
import { matchPeople, type Directory } from './match-people.ts';
import { comparePerson, type Comparison } from './person-changes.ts';
import { planHouseholds, type HouseholdPlan, type Placement } from './plan-households.ts';

export const OUTCOMES = ['added', 'updated', 'unchanged'] as const;

export interface Step {
  entry: Entry;
  outcome: (typeof OUTCOMES)[number];
  personId: string;
  household: string | null;
  /** Null when an earlier import already recorded it. */
  fingerprint: string | null;
  /** Undefined for someone new. */
  known?: KnownPerson;
  isByNameOnly?: boolean;
  values: Partial<KnownPerson>;
}

export interface Plan {
  table: Table<PersonField>;
  defaults: { status: PersonStatus; language: Language };
  steps: Step[];
  households: HouseholdPlan;
  counts: ImportCounts;
  problems: RowProblem[];
}

function newPerson(entry: Entry, defaults: Plan['defaults'], placement?: Placement): Partial<KnownPerson> {
  const { firstName, lastName, nickname, email, phone, birthDate, tags } = entry;
  return {
    ...{ firstName, lastName, nickname, email, phone, birthDate, tags },
    status: entry.status ?? defaults.status,
    language: entry.language ?? defaults.language,
    isChild: entry.isChild ?? false,
    householdId: placement?.id ?? null,
    wantsEmail: true,
  };
}

function compare(entry: Entry, person: KnownPerson, placement: Placement | undefined, overwrite: boolean): Comparison {
  const { changes, kept } = comparePerson(entry, person, overwrite);
  const keep = (field: PersonField, value: string): void =>
    void kept.push({ field, error: transferErrors.IMPORT_DIFFERS(undefined, { name: personName(person), value }) });
  if (placement?.refusedStreet) keep('street', placement.refusedStreet);
  if (placement && placement.id !== person.householdId) {
    if (overwrite || !person.householdId) changes.householdId = placement.id;
    else keep('household', placement.name);
  }
  return { changes, kept };
}

/** Gives each tag the spelling that the church uses already, or else the file's first. */
async function respellTags(entries: Entry[], people: KnownPerson[]): Promise<void> {
  const spellings = new Map<string, string>();
  const respell = (tag: string): string => spellings.get(fold(tag)) ?? (spellings.set(fold(tag), tag), tag);
  await eachInTurns(people, ({ tags }) => tags.forEach(respell));
  await eachInTurns(entries, (entry) => void (entry.tags = entry.tags.map(respell)));
}

/** Works out everything that an import would do, and changes nothing. */
export async function planImport(ctx: Context, sheets: Sheet[], choices: ImportChoices): Promise<Plan> {
  const { table, entries, families, problems } = await readRoster(sheets, choices.reading ?? {}, ctx.now);
  const directory: Directory = {
    people: await knownPeople(ctx),
    households: await knownHouseholds(ctx),
    fingerprints: await knownFingerprints(ctx),
  };
  const overwrite = choices.overwrite ?? false;
  const defaults = { status: choices.status ?? 'visitor', language: choices.language ?? table.language };
  await respellTags(entries, directory.people);
  const matches = await matchPeople(entries, directory);
  const households = await planHouseholds(families, matches, directory, overwrite);
  const optedOut = new Set(directory.people.flatMap(({ email, wantsEmail }) => (wantsEmail ? [] : (email ?? []))));
  const headingOf = (field: PersonField): string | undefined =>
    table.columns.find((each) => each.field === field)?.heading;

  const steps: Step[] = [];
  await eachInTurns(matches, ({ entry, person: known, doubt, isLeftOut, isEcho, isByNameOnly, ...match }) => {
    const report = (error: UserError, column?: string): void =>
      void problems.push(...rowProblems(entry.row, isLeftOut ? 'rowLeftOut' : 'worthChecking', error, column));
    if (doubt) report(doubt);
    if (isLeftOut) return;
    const placement = households.placements.get(entry);
    let values: Step['values'] = known ? {} : newPerson(entry, defaults, placement);
    if (known && !isEcho) {
      const { changes, kept } = compare(entry, known, placement, overwrite);
      for (const { field, error } of kept) report(error, headingOf(field));
      values = changes;
    }
    // Giving an unsubscribed address to one more person would start its mail again.
    const refusesEmail = entry.refusesEmail || optedOut.has(values.email ?? '');
    if (refusesEmail && (known?.wantsEmail ?? true) && !isEcho) values.wantsEmail = false;
    const isChanged = Object.keys(values).length > 0 || placement?.isChanged;
    if (isByNameOnly && isChanged)
      report(transferErrors.IMPORT_MATCHED_BY_NAME(undefined, { name: personName(entry) }));
    const personId = known?.id ?? randomUUID();
    const fingerprint = directory.fingerprints.get(match.fingerprint) === personId ? null : match.fingerprint;
    const outcome = known ? (isChanged ? 'updated' : 'unchanged') : 'added';
    steps.push({
      entry,
      outcome,
      personId,
      household: placement?.name ?? null,
      fingerprint,
      known,
      isByNameOnly,
      values,
    });
  });

  const count = (outcome: Step['outcome']): number => steps.filter((step) => step.outcome === outcome).length;
  const leftOut = problems.filter(({ effect }) => effect === 'rowLeftOut').length;
  const counts = { added: count('added'), updated: count('updated'), unchanged: count('unchanged'), leftOut };
  return { table, defaults, steps, households, counts, problems: inRowOrder(problems) };
}
