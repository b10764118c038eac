#!/usr/bin/env node
import './app/node-version.mjs';
import './app/production.ts';
import { Command } from 'commander';
import { loadConfig } from '#platform/config.ts';
import { systemContext } from '#platform/context.ts';
import type { RunCommand } from '#platform/module.ts';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from './app/explain-failure.ts';
import { modules } from './app/modules.ts';
import { connectServices, openServices } from './app/services.ts';

const teardown = new Teardown();

const runCommand: RunCommand = async (operationName, work, { upgrades } = { upgrades: true }) => {
  const open = upgrades ? openServices : connectServices;
  await work(systemContext(await open(loadConfig(), teardown), operationName));
  await teardown.run();
};

const program = new Command('first-faith').description('A bilingual church website, member area and back office.');

program
  .command('serve')
  .description('run the site; settings come from the environment or .env')
  .action(async () => {
    const config = loadConfig();
    const { serve } = await import('./app/serve.ts');
    teardown.runOnSignal();
    const { log } = await serve(config, teardown);
    // The queue records a job's outcome without waiting for it, which must not end the site when the database is away.
    process.on('unhandledRejection', (err) => log.error({ err }, 'Background work failed'));
  });

for (const { commands } of modules) commands?.(program, runCommand);

await program.parseAsync().catch((error: unknown) => exitWithExplanation(error, teardown));
