import type { Command } from 'commander';
import { describeProblem, UserError } from '#platform/errors.ts';
import type { RunCommand } from '#platform/module.ts';
import { PlainError } from '#platform/plain-error.ts';
import { installOfferedBibles } from './actions/install.ts';
import { installedBibles } from './queries/translations.ts';

export function bibleCommands(program: Command, run: RunCommand): void {
  program
    .command('bible')
    .description('manage the Bible text')
    .command('install')
    .description("install whichever of KJV, WEB and RV1909 is missing, from Debian's packages or else eBible.org")
    .action(() =>
      run('bibleInstall', async (ctx) => {
        try {
          await installOfferedBibles(ctx);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          throw new PlainError(error.problems.map((problem) => describeProblem(problem, 'en')).join('\n'));
        } finally {
          for (const { code, name, verseCount } of await installedBibles(ctx))
            ctx.print(`${code} (${name}) is installed, with ${verseCount.toLocaleString('en-US')} verses.`);
        }
      }),
    );
}
