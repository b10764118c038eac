import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { BIBLE_SETTINGS } from './ebible.ts';

/** The caller's own settings must never reach a site that a test starts. */
const INHERITED =
  /^(PATH|HOME|TMPDIR|POSTGRES_BIN|NODE_EXTRA_CA_CERTS|npm_config_(cache|registry|userconfig)|(https?|no)_proxy)$/i;

export const BUILT_COMMAND = [process.execPath, `${process.cwd()}/dist/server/main.js`];

/** Starts a program in a process group of its own, which the teardown ends. */
export function launch(teardown, [program, ...args], { env, ...options } = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
  const child = spawn(program, args, { ...options, env: { ...inherited, ...BIBLE_SETTINGS, ...env }, detached: true });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
  let hasEnded = false;
  const finished = once(child, 'close').then(([status]) => ((hasEnded = true), { status, ...output }));

  function stop(signal = 'SIGTERM') {
    if (!hasEnded) process.kill(-child.pid, signal);
    return finished;
  }
  teardown.add(() => stop());

  /** Waits until the program prints a match, and returns it. */
  async function printed(pattern) {
    await vi.waitUntil(() => hasEnded || pattern.test(output.stdout), { timeout: 400_000 });
    expect(output.stdout, output.stderr).toMatch(pattern);
    return pattern.exec(output.stdout)[0];
  }

  return { pid: child.pid, finished, stop, printed, output };
}
