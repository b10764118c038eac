import { expect, onTestFinished, test } from 'vitest';
import { openSidePool } from '../../../server/platform/database.ts';
import { LANE_WORKERS } from '../../../server/platform/jobs.ts';
import { Teardown } from '../../../server/platform/teardown.ts';
import { eventually } from '../../support/eventually.ts';
import { ASK_TO_JOIN, newcomer } from '../../support/inbox.ts';
import { copyOfTemplate, startSite } from '../../support/site.ts';

const LANES_TAKING_JOBS = `
  SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN "jobs:insert"%'`;
const DELIVERIES = `SELECT attempts, locked_by FROM graphile_worker.jobs WHERE task_identifier = 'message-deliver'`;

test.each([
  { outcome: 'success', refusal: undefined, left: [] },
  { outcome: 'failure', refusal: 451, left: [{ attempts: 1, locked_by: null }] },
])('a job that ends while the site is stopping has its $outcome recorded', async ({ refusal, left }) => {
  const [stop, afterwards] = [new Teardown(), new Teardown()];
  onTestFinished(() => stop.run().then(() => afterwards.run()));
  const settings = await copyOfTemplate(afterwards);
  const database = await openSidePool(settings.DATABASE_URL, String);
  afterwards.add(() => database.end());
  const rows = async (query) => (await database.query(query)).rows;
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
