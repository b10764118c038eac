import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { Teardown } from '#platform/teardown.ts';
import { mutation } from '../../support/caller.ts';
import { eventually } from '../../support/eventually.ts';
import { startReplica } from '../../support/replica.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');
const processes = new Teardown();
afterEach(() => processes.run());

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id }');
const HELD_UP = `FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

const newPerson = () => ({ input: { firstName: 'Luz', lastName: randomUUID() } });
const copiesOf = async ({ input }) =>
  (await site.sql('SELECT FROM person WHERE last_name = $1', [input.lastName])).length;

/** Starts a process, lets `begin` run into the lock, and kills the process there. */
async function killAt(lock, begin) {
  const doomed = await startReplica(processes, site);
  const holder = await site.services.sidePool.connect();
  await holder.query(`BEGIN; ${lock}`);
  const begun = begin(doomed).catch(String);
  await eventually(() => site.sql(`SELECT ${HELD_UP}`)).not.toHaveLength(0);
  await doomed.stop('SIGKILL');
  await site.sql(`SELECT pg_terminate_backend(pid, 10000) ${HELD_UP}`);
  holder.release(true);
  await begun;
}

test('copies sent to two replicas at once are run once and answered alike', async () => {
  const [caller, person] = [admin.with({ key: randomUUID() }), newPerson()];
  const other = (await startReplica(processes, site)).at(caller);
  const answers = await Promise.all([other, caller, other, caller].map((each) => each.mutate(CREATE, person)));
  expect(new Set(answers.map((each) => each.person.id)).size).toBe(1);
  expect(await copiesOf(person)).toBe(1);
});

test('kill -9 before the commit: the second copy does the work', async () => {
  const [caller, person] = [admin.with({ key: randomUUID() }), newPerson()];
  await killAt('LOCK audit_entry', (doomed) => doomed.at(caller).request(CREATE, person));
  await caller.mutate(CREATE, person);
  expect(await copiesOf(person)).toBe(1);
});

test('kill -9 between the commit and the answer: the second copy is told so, and does nothing', async () => {
  await site.sql(`
    CREATE FUNCTION wait_for_test() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
    CREATE TRIGGER held BEFORE UPDATE OF sealed_answer ON idempotency_key FOR EACH ROW EXECUTE FUNCTION wait_for_test()`);
  const [caller, person] = [admin.with({ key: randomUUID() }), newPerson()];
  await killAt('SELECT pg_advisory_xact_lock(1)', (doomed) => doomed.at(caller).request(CREATE, person));
  expect(await caller.refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
  expect(await copiesOf(person)).toBe(1);
});

test('kill -9 during "Back up now": the next process makes the backup, and clears old halves away', async () => {
  await killAt('LOCK sermon', () => admin.mutate(mutation('backupStart')));
  const half = join(site.environment.DATA_DIR, 'backups', 'earlier.tar.partial');
  mkdirSync(join(half, '..'), { recursive: true });
  writeFileSync(half, '');
  utimesSync(half, 0, 0);

  await startReplica(processes, site);
  await eventually(() => admin.query('{ isBackingUp }')).toBe(false);
  expect(await site.sql("SELECT FROM backup_record WHERE reason = 'manual'")).toHaveLength(1);
  expect(existsSync(half)).toBe(false);
});
