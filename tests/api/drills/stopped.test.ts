import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closeSidePool, openSidePool } from '#platform/database/data-source.ts';
import { freePort } from '#platform/http/free-port.ts';
import { LANE_WORKERS } from '#platform/jobs/jobs.ts';
import { Teardown } from '#platform/teardown.ts';
import { watchLockedJobs } from '#server/app/locked-jobs.ts';
import { eventually } from '../../support/eventually.ts';
import { ASK_TO_JOIN, newcomer } from '../../support/inbox.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { copyOfTemplate, startSite } from '../../support/site.ts';

const connectionsWhere = (condition) =>
  `SELECT FROM pg_stat_activity WHERE datname = current_database() AND ${condition}`;
const LANES_TAKING_JOBS = connectionsWhere(`query LIKE 'LISTEN "jobs:insert"%'`);
const HELD_UP = connectionsWhere(`wait_event_type = 'Lock'`);
const DELIVERIES = `SELECT attempts, locked_by FROM graphile_worker.jobs WHERE task_identifier = 'message-deliver'`;

/** A database that outlives whatever `stop` ends. */
async function lastingDatabase() {
  const [stop, afterwards] = [new Teardown(), new Teardown()];
  onTestFinished(() => stop.run().then(() => afterwards.run()));
  const settings = await copyOfTemplate(afterwards);
  const database = await openSidePool(settings.DATABASE_URL, String);
  afterwards.add(() => database.end());
  return { stop, settings, database, rows: async (query) => (await database.query(query)).rows };
}

/** Holds up all work on the table until the returned function is called. */
async function lockTable(database, table) {
  const holder = await database.connect();
  await holder.query(`BEGIN; LOCK ${table}`);
  const lock = new Teardown();
  lock.add(() => holder.release(true));
  onTestFinished(() => lock.run());
  return () => lock.run();
}

test.each([
  { outcome: 'success', refusal: undefined, left: [] },
  { outcome: 'failure', refusal: 451, left: [{ attempts: 1, locked_by: null }] },
])('a job that ends while the site is stopping has its $outcome recorded', async ({ refusal, left }) => {
  const { stop, settings, rows } = await lastingDatabase();
  const site = await startSite({ settings, runsJobs: true, teardown: stop });
  let answer;
  site.smtp.beforeAnswering = () => new Promise((resolve) => (answer = resolve));
  site.smtp.refusalFor = () => refusal;
  await site.guest().mutate(ASK_TO_JOIN, { input: { ...newcomer(), path: 'unsure' } });
  await eventually(() => answer).toBeDefined();
  await eventually(() => rows(LANES_TAKING_JOBS)).toHaveLength(Object.keys(LANE_WORKERS).length);
  expect(await rows(DELIVERIES)).toEqual([{ attempts: 1, locked_by: expect.any(String) }]);

  const stopped = stop.run();
  await eventually(() => rows(LANES_TAKING_JOBS)).toHaveLength(0);
  answer();
  await stopped;
  expect(await rows(DELIVERIES)).toEqual(left);
});

test('a form whose sender has left is still filed when the site is stopping', async () => {
  const { stop, settings, database, rows } = await lastingDatabase();
  const site = await startSite({ settings, teardown: stop });
  const unlock = await lockTable(database, 'rate_limit');
  const sending = request(`${site.url}/graphql`, { method: 'POST', headers: { 'content-type': 'application/json' } });
  sending.end(JSON.stringify({ query: ASK_TO_JOIN, variables: { input: { ...newcomer(), path: 'unsure' } } }));
  await eventually(() => rows(HELD_UP)).toHaveLength(1);
  await once(sending.destroy(), 'error');

  const stopped = stop.run();
  await eventually(() => fetch(site.url).catch(() => 'closed')).toBe('closed');
  await unlock();
  await stopped;
  expect(await rows(DELIVERIES)).toEqual([{ attempts: 0, locked_by: null }]);
});

test('a stop that comes during the start lets the start end first', async () => {
  const { stop, settings, database, rows } = await lastingDatabase();
  const unlock = await lockTable(database, 'planted_seed');
  const site = launch(stop, [...BUILT_COMMAND, 'serve'], { env: { ...settings, PORT: String(await freePort()) } });
  await eventually(() => rows(HELD_UP)).toHaveLength(1);

  const [ending] = await Promise.all([site.stop(), unlock()]);
  expect(ending).toEqual({ status: 0, stderr: '', stdout: expect.stringContaining('The site is running') });
});

test('a check of locked jobs that is under way ends before its connections close', async () => {
  const { stop, settings, database, rows } = await lastingDatabase();
  const warn = vi.fn();
  const sidePool = await openSidePool(settings.DATABASE_URL, warn);
  stop.add(() => closeSidePool(sidePool));
  const unlock = await lockTable(database, 'graphile_worker._private_jobs');
  watchLockedJobs({ sidePool, log: { warn } }, new EventEmitter(), stop);
  await eventually(() => rows(HELD_UP)).not.toHaveLength(0);

  await Promise.all([stop.run(), unlock()]);
  expect(warn.mock.calls).toEqual([]);
});

test.each([
  { state: 'open', reported: ['57P01'] },
  { state: 'closed', reported: [] },
])(
  'a connection that PostgreSQL ends while its pool is $state is reported as $reported',
  async ({ state, reported }) => {
    const { stop, settings } = await lastingDatabase();
    const codes = [];
    const pool = await openSidePool(settings.DATABASE_URL, ({ code }) => codes.push(code));
    const [{ pid }] = (await pool.query('SELECT pg_backend_pid() AS pid')).rows;
    const removed = new Promise((resolve) => pool.once('remove', resolve));
    stop.add(() => closeSidePool(pool));

    // As on a busy machine, where a shutdown reaches PostgreSQL's process before it has read our goodbye.
    process.kill(pid, 'SIGSTOP');
    if (state === 'closed') await stop.run();
    process.kill(pid, 'SIGTERM');
    process.kill(pid, 'SIGCONT');
    await removed;
    expect(codes).toEqual(reported);
  },
);
