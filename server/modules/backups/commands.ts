import type { Command } from 'commander';
import type { RunCommand } from '#platform/module.ts';
import { backUpToFile } from './actions/back-up.ts';
import { restoreBackup } from './actions/restore.ts';
import { checkBackup } from './check-backup.ts';

export function backupCommands(program: Command, run: RunCommand): void {
  program
    .command('backup')
    .description('write all data, media and keys to one file; the site may be running')
    .argument('<file>', 'where to write it, such as church.tar')
    .action((file: string) =>
      run('backupWrite', async (ctx) => {
        const megabytes = ((await backUpToFile(ctx, file)) / 1e6).toFixed(1);
        ctx.print(
          `Wrote ${file} (${megabytes} MB). It holds the site's keys and private data; keep it somewhere safe.`,
        );
      }),
    );

  program
    .command('restore')
    .description('replace all data, media and keys by those of a backup; stop the site first')
    .argument('<file>', 'a backup from this or any earlier release')
    .option('--check', 'only check that the file is whole and can be restored')
    .action(async (file: string, options: { check?: boolean }) => {
      const header = await checkBackup(file);
      if (options.check) return console.log(`${file} is a whole backup, made at ${header.createdAt}.`);
      await run(
        'backupRestore',
        async (ctx) => {
          const saved = await restoreBackup(ctx, file, header);
          ctx.print(`Restored the backup made at ${header.createdAt}.`);
          if (saved) ctx.print(`What it replaced is in ${saved}`);
        },
        { upgrades: false },
      );
    });
}
