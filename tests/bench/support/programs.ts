import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '#platform/http/free-port.ts';

const MAIN = 'dist/server/main.js';

function startNode(args, settings) {
  const { PATH, POSTGRES_BIN, BENCH_PROFILES } = process.env;
  const profiling = BENCH_PROFILES ? ['--cpu-prof', `--cpu-prof-dir=${BENCH_PROFILES}`] : [];
  const child = spawn(process.execPath, [...profiling, '--import', `${import.meta.dirname}/usage-probe.mjs`, ...args], {
    env: { PATH, POSTGRES_BIN, BIBLE_PACKAGES: 'off', NIGHTLY_BACKUPS: '0', ...settings },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const program = { child, output: '', usages: createInterface(child.stdio[3]), ended: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (program.output += chunk));
  return program;
}

/** Runs the built command to its end, and returns what it printed and used. */
export async function runCommand(settings, ...args) {
  const program = startNode([MAIN, ...args], settings);
  const [[line], [status]] = await Promise.all([once(program.usages, 'line'), program.ended]);
  if (status !== 0) throw new Error(program.output);
  return { output: program.output, ...JSON.parse(line) };
}

/** A server as a process of its own, once it has answered for its home page. */
export async function startServer(teardown, args, settings) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const program = startNode(args, { ...settings, PORT: String(port) });
  const stop = () => (program.child.kill(), program.ended);
  teardown.add(stop);
  const homePage = () => fetch(url).then(async (response) => (await response.text(), response.ok));
  while (!(await homePage().catch(() => false))) {
    if (program.child.exitCode !== null) throw new Error(program.output);
    await pause(25);
  }
  async function usage() {
    program.child.kill('SIGUSR2');
    return JSON.parse((await once(program.usages, 'line'))[0]);
  }
  return { url, port, stop, usage, output: () => program.output };
}

export const startSite = (teardown, settings) => startServer(teardown, [MAIN, 'serve'], settings);
