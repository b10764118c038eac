import { basename } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { PICTURE_FILE, storeImage } from '#modules/media';
import { PERSON_STATUSES, personName } from '#modules/people';
import { describeProblem, UserError } from '#platform/errors.ts';
import { describeResult, printDryRun, reviewPlan } from '#platform/files/spreadsheet/command-output.ts';
import {
  importCommand,
  importCommands,
  loadFile,
  openFile,
  type ImportFlags,
} from '#platform/files/spreadsheet/command.ts';
import { checkSize } from '#platform/files/upload.ts';
import type { RunCommand } from '#platform/module.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { importPhoto } from './actions/photos.ts';
import { ROW_CHOICES, type ImportChoices, type RowChoice } from './entities/people-import.ts';
import { peopleImporter } from './importer.ts';
import { changedSteps, describeChanges, describeDoubts } from './planning/describe.ts';
import { planImport, type Plan } from './planning/plan.ts';
import { PEOPLE_FORMAT } from './reading/columns.ts';
import type { Entry } from './reading/entry.ts';
import { readRoster, type Roster } from './reading/roster.ts';

interface Flags extends ImportFlags, Pick<ImportChoices, 'overwrite' | 'status' | 'language'> {
  preview?: boolean;
  languageForAll?: boolean;
  row?: RowChoice[];
}

interface ListedPerson extends Pick<Entry, 'firstName' | 'lastName' | 'email' | 'phone' | 'birthDate'> {
  suffix?: string;
  household: string | null;
}

/** Households that share a name are numbered, so that the output still tells them apart. */
export function listPeople({ entries, families }: Roster): ListedPerson[] {
  const uses = new Map<string, number>();
  const labels = new Map<Entry, string>();
  for (const { name, members } of families) {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    for (const member of members) labels.set(member, use > 1 ? `${name} (${use})` : name);
  }
  return entries.map((entry) => {
    const { firstName, lastName, email, phone, birthDate, suffix } = entry;
    return {
      firstName,
      lastName,
      ...(suffix && { suffix }),
      email,
      phone,
      birthDate,
      household: labels.get(entry) ?? null,
    };
  });
}

function printRoster(roster: Roster, flags: Flags): void {
  const people = listPeople(roster);
  const describe = (person: ListedPerson): string =>
    [personName(person), person.email, person.phone, person.birthDate, person.household].filter(Boolean).join(' · ');
  printDryRun(roster, flags, { json: { people }, lines: people.map(describe), summary: `People: ${people.length}.` });
}

function rowChoice(text: string, earlier: RowChoice[] = []): RowChoice[] {
  const [, row, word, personId] = /^(\d+)=(\w+)(?::(.+))?$/.exec(text) ?? [];
  const choice = ROW_CHOICES.find((each) => each === word);
  if (!choice) throw new InvalidArgumentError('Give a row and a choice: 7=same, 7=same:ID, 7=another or 7=skip.');
  return [...earlier, { row: Number(row), choice, personId }];
}

/** Every change to someone who is here, each doubtful row with its flags, and what new people are given. */
function planLines(plan: Plan): string[] {
  const changes = describeChanges(plan, changedSteps(plan)).map(({ row, name, details, housemates }) => {
    const parts = details.map(({ label, before, after }) => `${label}: ${before ?? '(blank)'} → ${after ?? '(blank)'}`);
    const others = housemates.length > 0 ? ` (the household also has ${housemates.join(', ')})` : '';
    return `Row ${row} changes ${name}. ${parts.join('; ')}${others}`;
  });
  const doubts = describeDoubts(plan, plan.doubts).map(({ row, name, choice, candidates, sameRow }) => {
    const same = candidates.map(
      ({ id, name, summary }) => `--row ${row}=same:${id} (${[name, summary].filter(Boolean).join(', ')})`,
    );
    const flags = [...(sameRow ? [`--row ${row}=same`] : same), `--row ${row}=another`, `--row ${row}=skip`];
    return `Row ${row}, ${name}, is in doubt and taken as "${choice}". Choose with ${flags.join(' or ')}`;
  });
  const lacking = (['status', 'language'] as const).filter((detail) =>
    plan.steps.some(({ known, entry }) => !known && !entry[detail]),
  );
  const defaults = lacking.map(
    (detail) => `New people with no ${detail} get "${plan.defaults[detail]}"; --${detail} changes that.`,
  );
  return [...defaults, ...changes, ...doubts];
}

const countsLine = ({ counts: { added, updated, unchanged, leftOut } }: Plan): string =>
  `Added: ${added}. Updated: ${updated}. Unchanged: ${unchanged}. Rows left out: ${leftOut}.`;

function printPreview(plan: Plan, flags: Flags): void {
  const json = {
    ...plan.counts,
    changes: describeChanges(plan, changedSteps(plan)),
    doubts: describeDoubts(plan, plan.doubts),
  };
  printDryRun(plan, flags, { json, lines: planLines(plan), summary: `If imported: ${countsLine(plan)}` });
}

export function importPeopleCommand(program: Command, run: RunCommand): void {
  importCommand(program, 'people', PEOPLE_FORMAT)
    .description('add people and households, all or nothing; those already here are recognised')
    .option('--preview', 'show every change to the people who are here, and each doubtful row; nothing is saved')
    .option(
      '--row <number=choice>',
      'whether a doubtful row is the same person, another, or to skip; repeat as needed',
      rowChoice,
    )
    .option('--overwrite', 'replace details that differ, instead of only filling blanks')
    .addOption(
      new Option('--status <status>', 'for new people without one; visitor by default').choices(PERSON_STATUSES),
    )
    .addOption(
      new Option('--language <language>', "for new people without one; the headings' by default").choices(LANGUAGES),
    )
    .option('--language-for-all', 'give that language also to those who are here, unless one was chosen for them')
    .action(async (path: string, flags: Flags) => {
      const { sheets, reading } = await openFile(path, PEOPLE_FORMAT, flags);
      const { overwrite, status, language, acceptProblems, row: rows, languageForAll: isLanguageForAll } = flags;
      const choices = { reading, overwrite, status, language, acceptProblems, rows, isLanguageForAll };
      if (flags.dryRun)
        return printRoster(await readRoster(sheets, choices, new Date().toISOString().slice(0, 10)), flags);
      await run('peopleImportStart', async (ctx) => {
        if (flags.preview) return printPreview(await planImport(ctx, sheets, choices), flags);
        const file = { name: basename(path), sheets };
        const plan = await peopleImporter.now(ctx, file, { ...choices, authorScopes: ctx.actor.scopes }, (planned) =>
          reviewPlan(planned, flags, planLines(planned)),
        );
        ctx.print(describeResult(plan, flags, countsLine(plan)));
      });
    });
}

export function importPhotosCommand(program: Command, run: RunCommand): void {
  importCommands(program)
    .command('photos')
    .description("give people the pictures that bear their names or ids, such as 'Rosa Muñoz.jpg' or 1042.jpg")
    .argument('<pictures...>')
    .option('--overwrite', 'replace a photo that is already there')
    .action((paths: string[], { overwrite = false }: { overwrite?: boolean }) =>
      run('peoplePhotoImport', async (ctx) => {
        let importId: string | undefined;
        for (const path of paths) {
          const name = basename(path);
          try {
            const bytes = await loadFile(path, (size) => checkSize({ name, size }, PICTURE_FILE));
            const done = await importPhoto(ctx, name, { overwrite, importId }, () => storeImage(ctx, { name, bytes }));
            importId = done.importId;
            ctx.print(`${name} → ${personName(done.person)}`);
          } catch (error) {
            if (!(error instanceof UserError)) throw error;
            for (const problem of error.problems) ctx.print(describeProblem(problem, 'en'));
            process.exitCode = 1;
          }
        }
      }),
    );
}
