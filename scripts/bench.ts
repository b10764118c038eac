// npm run bench [-- NAME [ARGUMENTS]] [--short]: runs the parts in tests/bench one after the other, or the one named.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { Teardown } from '#platform/teardown.ts';
import { scratchFolder } from './scratch-cluster.ts';

const [only, ...args] = process.argv.slice(2).filter((word) => word !== '--short');
const parts = readdirSync('tests/bench').flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
if (only && !parts.includes(only)) {
  console.error(`There is no part named "${only}"; choose from ${parts.join(', ')}.`);
  process.exit(1);
}

/** It has no target, and downloads three Bibles. */
const ONLY_BY_NAME = 'bible-search';

const teardown = new Teardown();
const folder = scratchFolder(teardown);
// Under root, PostgreSQL runs as another user, who must pass through it.
chmodSync(folder, 0o711);
const env = {
  ...process.env,
  // The first part that needs a church builds it here, and the others find it.
  BENCH_DIR: process.env.BENCH_DIR ?? folder,
  BENCH_SHORT: process.argv.includes('--short') ? '1' : '',
};

const minutesSoFar = (): string => (process.uptime() / 60).toFixed(1);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of only ? [only] : parts.filter((part) => part !== ONLY_BY_NAME)) {
  console.log(`\n${name} (at ${minutesSoFar()} minutes, load ${loadavg()[0]?.toFixed(1)})`);
  const command = ['--import', 'tsx', `tests/bench/${name}.ts`, ...args];
  if (spawnSync(process.execPath, command, { stdio: 'inherit', env }).status !== 0) process.exitCode = 1;
}
console.log(`\n${minutesSoFar()} minutes in all`);
await teardown.run();
