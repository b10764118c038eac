import { freePort } from '#platform/http/free-port.ts';
import { BUILT_COMMAND, launch } from './process.ts';

/** Stands for the seconds that pass before a dead process's jobs are taken over. */
const AGE_LOCKS = `UPDATE graphile_worker._private_jobs SET locked_at = locked_at - interval '10 seconds'
  WHERE id IN (SELECT id FROM graphile_worker._private_jobs WHERE locked_at IS NOT NULL FOR UPDATE SKIP LOCKED)`;

/** The built site as another process on a test site's database. `at(caller)` is the same device talking to it. */
export async function startReplica(teardown, site, settings = {}, nodeFlags = []) {
  const env = { ...site.environment, PORT: String(await freePort()), ...settings };
  const [node, script] = BUILT_COMMAND;
  const replica = launch(teardown, [node, ...nodeFlags, script, 'serve'], { env, cwd: env.DATA_DIR });
  await replica.printed(/The site is running/);
  const url = `http://127.0.0.1:${env.PORT}`;

  async function stop(signal?) {
    const result = await replica.stop(signal);
    if (signal === 'SIGKILL') await site.sql(AGE_LOCKS);
    return result;
  }
  return { ...replica, stop, url, at: (caller) => caller.with({ url }) };
}

/**
 * Calls `write` from several lanes at once until `total` have been tried, and `interrupt` once after `after` were
 * acknowledged. Returns what the acknowledged ones returned. A write that throws was not acknowledged.
 */
export async function underLoad({ total, after, write, interrupt, lanes = 6 }) {
  const acknowledged = [];
  let [tried, interruption] = [0, undefined];
  async function lane() {
    while (tried < total) {
      await write((tried += 1)).then((result) => acknowledged.push(result), String);
      if (acknowledged.length >= after) interruption ??= interrupt();
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  if (!interruption) throw new Error(`Only ${acknowledged.length} writes were acknowledged`);
  await interruption;
  return acknowledged;
}
