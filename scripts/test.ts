import { spawnSync } from 'node:child_process';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from '#server/app/explain-failure.ts';
import { ensureBrowser } from './browser.ts';
import { ensureDeploymentTools } from './deployment-tools.ts';

const suite = /^--(deployment|release|walkthroughs)$/.exec(process.argv[2] ?? '')?.[1];

try {
  ensureBrowser();
  if (suite === 'deployment') ensureDeploymentTools();
} catch (error) {
  await exitWithExplanation(error, new Teardown());
}

const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(suite ? 3 : 2)];
const env = { ...process.env, TEST_SUITE: suite };
process.exitCode = spawnSync(process.execPath, vitest, { stdio: 'inherit', env }).status ?? 1;
