import { spawnSync } from 'node:child_process';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from '#server/app/explain-failure.ts';
import { ensureBrowser } from './browser.ts';
import { ensureDeploymentTools } from './deployment-tools.ts';

const suite = /^--(sweeps|deployment|release|walkthroughs)$/.exec(process.argv[2] ?? '')?.[1];

try {
  ensureBrowser();
  if (suite === 'deployment') ensureDeploymentTools();
} catch (error) {
  await exitWithExplanation(error, new Teardown());
}

const args = process.argv.slice(suite ? 3 : 2);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...args];
// A file that is asked for by name runs even if it is a sweep.
const namesFiles = args.some((arg) => !arg.startsWith('-'));
const env = { ...process.env, TEST_SUITE: suite ?? (namesFiles ? undefined : 'quick') };
process.exitCode = spawnSync(process.execPath, vitest, { stdio: 'inherit', env }).status ?? 1;
