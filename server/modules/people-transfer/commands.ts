import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { PERSON_STATUSES, personName } from '#modules/people';
import { describeResult, printDryRun, reviewPlan } from '#platform/files/spreadsheet/command-output.ts';
import { importCommand, openFile, type ImportFlags } from '#platform/files/spreadsheet/command.ts';
import type { RunCommand } from '#platform/module.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import type { ImportChoices } from './entities/people-import.ts';
import { peopleImporter } from './importer.ts';
import { PEOPLE_FORMAT } from './reading/columns.ts';
import type { Entry } from './reading/entry.ts';
import { readRoster, type Roster } from './reading/roster.ts';

type Flags = ImportFlags & Pick<ImportChoices, 'overwrite' | 'status' | 'language'>;

interface ListedPerson extends Pick<Entry, 'firstName' | 'lastName' | 'email' | 'phone' | 'birthDate'> {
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
    const { firstName, lastName, email, phone, birthDate } = entry;
    return { firstName, lastName, email, phone, birthDate, household: labels.get(entry) ?? null };
  });
}

function printRoster(roster: Roster, flags: Flags): void {
  const people = listPeople(roster);
  const describe = (person: ListedPerson): string =>
    [personName(person), person.email, person.phone, person.birthDate, person.household].filter(Boolean).join(' · ');
  printDryRun(roster, flags, { json: { people }, lines: people.map(describe), summary: `People: ${people.length}.` });
}

export function importPeopleCommand(program: Command, run: RunCommand): void {
  importCommand(program, 'people', PEOPLE_FORMAT)
    .description('add people and households, all or nothing; those already here are recognised')
    .option('--overwrite', 'replace details that differ, instead of only filling blanks')
    .addOption(
      new Option('--status <status>', 'for new people without one; visitor by default').choices(PERSON_STATUSES),
    )
    .addOption(
      new Option('--language <language>', "for new people without one; the headings' by default").choices(LANGUAGES),
    )
    .action(async (path: string, flags: Flags) => {
      const { sheets, reading } = await openFile(path, PEOPLE_FORMAT, flags);
      if (flags.dryRun) return printRoster(await readRoster(sheets, reading, new Date()), flags);
      const { overwrite, status, language, acceptProblems } = flags;
      const choices = { reading, overwrite, status, language, acceptProblems };
      await run('peopleImportStart', async (ctx) => {
        const file = { name: basename(path), sheets };
        const plan = await peopleImporter.now(ctx, file, { ...choices, authorScopes: ctx.actor.scopes }, (planned) =>
          reviewPlan(planned, flags),
        );
        const { added, updated, unchanged, leftOut } = plan.counts;
        const summary = `Added: ${added}. Updated: ${updated}. Unchanged: ${unchanged}. Rows left out: ${leftOut}.`;
        ctx.print(describeResult(plan, flags, summary));
      });
    });
}
