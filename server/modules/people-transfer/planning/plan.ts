import { randomUUID } from 'node:crypto';
import { churchToday } from '#modules/church';
import { CustomField, MOST_FIELDS, personName, visibleCustomFields, type PersonStatus } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import type { Table } from '#platform/files/spreadsheet/table.ts';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import type { RowDoubt } from '../doubts.ts';
import { ErasedPerson } from '../entities/erased-person.ts';
import type { ImportChoices, ImportCounts } from '../entities/people-import.ts';
import { Erasures } from '../erasures.ts';
import { transferErrors } from '../errors.ts';
import { formerMarks, onceHad } from '../former-values.ts';
import { storedAnswers } from '../queries/answers.ts';
import {
  knownFingerprints,
  knownHouseholds,
  knownPeople,
  peopleErasedToName,
  peopleWithAccounts,
  type KnownPerson,
} from '../queries/people.ts';
import type { Access } from '../reading/custom-columns.ts';
import { DETAILS, type Entry } from '../reading/entry.ts';
import { readRoster } from '../reading/roster.ts';
import type { PersonField } from '../reading/vocabulary.ts';
import { matchPeople, type Directory, type Match } from './match-people.ts';
import { comparePerson, type Keep, type Rules } from './person-changes.ts';
import { ConsentPlanner, type NewAnswer } from './plan-consent.ts';
import { dropGreetings } from './plan-greetings.ts';
import { hasOtherStreet, planHouseholds, type Home, type HouseholdPlan } from './plan-households.ts';
import { settleDoubts } from './settle-doubts.ts';

export const OUTCOMES = ['added', 'updated', 'unchanged'] as const;

export interface Step {
  entry: Entry;
  outcome: (typeof OUTCOMES)[number];
  personId: string;
  /** Where they live afterwards. */
  home: Home | undefined;
  /** Null when an earlier import already recorded it. */
  fingerprint: string | null;
  /** Undefined for someone new. */
  known?: KnownPerson;
  isByNameOnly: boolean;
  /** Another row is the same person. */
  isEcho?: boolean;
  values: Partial<KnownPerson>;
  answers: NewAnswer[];
}

export interface Plan {
  table: Table<PersonField>;
  defaults: { status: PersonStatus; language: Language };
  access: Access;
  rules: Rules;
  directory: Directory;
  steps: Step[];
  households: HouseholdPlan;
  newFields: CustomField[];
  doubts: RowDoubt[];
  counts: ImportCounts;
  problems: RowProblem[];
}

/** Only what the row has. */
function newPerson(entry: Entry, defaults: Plan['defaults'], home?: Home): Partial<KnownPerson> {
  const values: Record<string, unknown> = {};
  for (const detail of DETAILS) if (entry[detail] !== null) values[detail] = entry[detail];
  for (const list of ['tags', 'otherContacts', 'milestones', 'formerIds'] as const)
    if (entry[list].length > 0) values[list] = entry[list];
  return Object.assign(values, {
    customValues: entry.customValues,
    phoneKind: entry.phoneKind,
    status: entry.status ?? defaults.status,
    language: entry.language ?? defaults.language,
    isChild: !entry.isOrganization && (entry.isChild ?? entry.seemsChild),
    householdId: home?.id ?? null,
    // A company that gave has not asked for the newsletter.
    wantsEmail: !entry.isOrganization || entry.emailAnswer?.isGranted === true,
  });
}

/** Returns the household that someone who is already here moves to, if any. */
function planMove({ entry, person }: Match, plan: HouseholdPlan, overwrite: boolean, keep: Keep): Home | undefined {
  const params = (value = ''): Record<string, string> => ({ name: personName(person ?? entry), value });
  const { home, kept = [] } = plan.placements.get(entry) ?? {};
  if (plan.movedOut.has(entry)) keep('household', transferErrors.IMPORT_MOVED_SINCE(undefined, params()));
  for (const { part, value, isEdited } of kept) {
    const raise = isEdited ? transferErrors.IMPORT_EDITED_SINCE : transferErrors.IMPORT_DIFFERS;
    keep(part === 'name' ? 'household' : part, raise(undefined, params(value)));
  }
  if (!home || !person || home.id === person.householdId) return undefined;
  // Joining a household at another address than the file's would show them an address that they may not know.
  if (hasOtherStreet(kept)) return undefined;
  if (overwrite || !person.householdId) return home;
  return void keep('household', transferErrors.IMPORT_DIFFERS(undefined, params(home.name)));
}

/** Gives each tag the spelling that the church uses already, or else the file's first. */
async function respellTags(entries: Entry[], people: KnownPerson[]): Promise<void> {
  const spellings = new Map<string, string>();
  const respell = (tag: string): string => spellings.get(fold(tag)) ?? (spellings.set(fold(tag), tag), tag);
  await eachInTurns(people, ({ tags }) => tags.forEach(respell));
  await eachInTurns(entries, (entry) => void (entry.tags = entry.tags.map(respell)));
}

/** The row's id is a former one unless it is ours, of now or of before a merge. */
function gatherIds({ entry, person }: Match): void {
  const ids = new Set(entry.sourceId ? [...entry.formerIds, entry.sourceId] : entry.formerIds);
  entry.formerIds = [...ids].filter((id) => !person || (id !== person.id && !onceHad(person, 'id', id)));
}

async function accessOf(ctx: Context, { authorScopes: scopes = ctx.actor.scopes }: ImportChoices): Promise<Access> {
  const fields = await visibleCustomFields({ ...ctx, actor: { ...ctx.actor, scopes } });
  const hiddenFields = (await ctx.db.find(CustomField)).filter(({ id }) => !fields.some((field) => field.id === id));
  return { scopes, fields, hiddenFields };
}

/** Works out everything that an import would do, and changes nothing. */
export async function planImport(ctx: Context, sheets: Sheet[], choices: ImportChoices): Promise<Plan> {
  const [access, today] = [await accessOf(ctx, choices), await churchToday(ctx)];
  const roster = await readRoster(sheets, choices, today, access);
  const { table, entries, families, newFields } = roster;
  const directory: Directory = {
    people: await knownPeople(ctx),
    households: await knownHouseholds(ctx),
    fingerprints: await knownFingerprints(ctx),
    erasedToName: await peopleErasedToName(ctx),
    erasures: new Erasures(ctx, await ctx.db.find(ErasedPerson)),
  };
  const overwrite = choices.overwrite ?? false;
  const rules: Rules = { overwrite, today, language: ctx.language, fields: [...access.fields, ...newFields] };
  const defaults = { status: choices.status ?? 'visitor', language: choices.language ?? table.language };
  await respellTags(entries, directory.people);
  const matches = await matchPeople(entries, directory);
  const { doubts, problems: ofDoubts } = settleDoubts(matches, roster);
  const problems = [...roster.problems, ...ofDoubts];
  if (rules.fields.length + access.hiddenFields.length > MOST_FIELDS) {
    problems.push(
      ...rowProblems(
        table.headingRow || 1,
        'stopsImport',
        transferErrors.IMPORT_TOO_MANY_FIELDS(undefined, { limit: MOST_FIELDS }),
      ),
    );
  }
  const households = await planHouseholds(families, matches, directory, overwrite);
  for (const [row, value] of households.staleGreetings)
    problems.push(...rowProblems(row, 'worthChecking', transferErrors.IMPORT_GREETING_STALE(undefined, { value })));
  const readdressed = new Map(households.updated.map(({ row, changes }) => [row.id, { ...row, ...changes }]));
  const consent = new ConsentPlanner(directory, await storedAnswers(ctx), entries);
  const ownLanguage = choices.isLanguageForAll ? await peopleWithAccounts(ctx) : undefined;
  const takesLanguage = (person: KnownPerson): boolean =>
    ownLanguage?.has(person.id) === false &&
    person.language !== defaults.language &&
    formerMarks(person, 'language').length === 0;

  const steps: Step[] = [];
  await eachInTurns(matches, (match) => {
    const { entry, person: known, isEcho } = match;
    if (match.isLeftOut) return;
    const keep: Keep = (field, error) =>
      void problems.push(
        ...rowProblems(entry.row, 'worthChecking', error, table.columns.find((each) => each.field === field)?.heading),
      );
    gatherIds(match);
    const movesTo = planMove(match, households, overwrite, keep);
    const stays = known?.householdId
      ? (readdressed.get(known.householdId) ?? directory.households.get(known.householdId))
      : undefined;
    const home = known ? (movesTo ?? stays) : households.placements.get(entry)?.home;
    const values = isEcho ? {} : known ? comparePerson(entry, known, rules, keep) : newPerson(entry, defaults, home);
    if (movesTo) values.householdId = movesTo.id;
    if (known && !isEcho && !entry.language && takesLanguage(known)) values.language = defaults.language;
    const answers = isEcho ? [] : consent.plan(entry, known, values, keep);
    const isChanged = !isEcho && (Object.keys(values).length > 0 || readdressed.has(home?.id ?? ''));
    const personId = known?.id ?? randomUUID();
    const fingerprint = directory.fingerprints.get(match.fingerprint) === personId ? null : match.fingerprint;
    const outcome = known ? (isChanged ? 'updated' : 'unchanged') : 'added';
    steps.push({
      entry,
      outcome,
      personId,
      home,
      fingerprint,
      known,
      isByNameOnly: Boolean(known && match.doubt),
      isEcho,
      values,
      answers,
    });
  });

  const ungreeted = dropGreetings(steps, households, directory);
  for (const step of steps) {
    if (!step.home || !ungreeted.has(step.home.id)) continue;
    step.home = { ...step.home, greeting: null };
    if (step.known && !step.isEcho) step.outcome = 'updated';
  }

  const count = (outcome: Step['outcome']): number => steps.filter((step) => step.outcome === outcome).length;
  const leftOut = new Set([
    ...problems.flatMap(({ row, effect }) => (effect === 'rowLeftOut' ? row : [])),
    ...[...doubts.filter(({ choice }) => choice === 'skip'), ...matches.filter(({ isLeftOut }) => isLeftOut)].map(
      ({ entry }) => entry.row,
    ),
  ]).size;
  const counts = { added: count('added'), updated: count('updated'), unchanged: count('unchanged'), leftOut };
  return {
    table,
    defaults,
    access,
    rules,
    directory,
    steps,
    households,
    newFields,
    doubts,
    counts,
    problems: inRowOrder(problems),
  };
}
