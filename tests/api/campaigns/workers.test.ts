import { afterEach, expect, test } from 'vitest';
import { sendText } from '#modules/messaging';
import { LANE_WORKERS } from '#platform/jobs/jobs.ts';
import { Teardown } from '#platform/teardown.ts';
import { mutation } from '../../support/caller.ts';
import { addPerson, draftFor, follow, newPhone, newTag, resetProviders, SEND } from '../../support/campaigns.ts';
import { eventually } from '../../support/eventually.ts';
import { startReplica } from '../../support/replica.ts';
import { startSite } from '../../support/site.ts';

// This site runs no jobs. The processes that each test starts on its database do.
const site = await startSite();
const office = await site.as('office');
const processes = new Teardown();

afterEach(async () => {
  await processes.run();
  resetProviders(site);
});

const startWorker = () => startReplica(processes, site, { LOG_LEVEL: 'debug' });

/** Twilio takes the chosen texts, but does not answer until the returned function is called. */
function stall(isChosen) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  site.twilio.afterTaking = (text) => (isChosen(text) ? released : undefined);
  processes.add(release);
  return release;
}

async function textCampaign(count) {
  const tags = [newTag()];
  const phones = [];
  while (phones.length < count) phones.push((await addPerson(site, { tags })).phone);
  const id = await draftFor(office, tags[0], { channel: 'text' });
  const reached = () => site.twilio.texts.map(({ to }) => to).filter((to) => phones.includes(to));
  return { id, phones, reached };
}

test('50 texts, two workers, one killed after 20: all 50 arrive once, and the unsure ones are shown', async () => {
  const { id, phones, reached } = await textCampaign(50);
  const [doomed] = await Promise.all([startWorker(), startWorker()]);
  const release = stall(() => reached().length > 20);
  await office.mutate(SEND, { id });
  await eventually(() => reached().length).toBe(20 + 2 * LANE_WORKERS.bulk);

  await doomed.stop('SIGKILL');
  release();
  await startWorker();

  await eventually(async () => (await follow(office, id)).status).toBe('sent');
  expect(reached().sort()).toEqual(phones);
  const { deliveries, recipients } = await follow(office, id);
  expect(deliveries).toEqual({ sent: 50 - LANE_WORKERS.bulk, uncertain: LANE_WORKERS.bulk });
  const unsure = recipients.filter(({ delivery }) => delivery.status === 'uncertain');
  expect(reached().slice(20, 26)).toEqual(expect.arrayContaining(unsure.map(({ address }) => address)));
  expect(unsure[0].delivery.explanation).toContain('may or may not have arrived');
});

test('a sign-in code overtakes a campaign that has every other worker stuck, and is written nowhere', async () => {
  const { id, reached } = await textCampaign(20);
  const phone = newPhone();
  await site.addAccount('member', { phone });
  const worker = await startWorker();
  const before = site.twilio.texts.length;
  const release = stall(({ to }) => to !== phone);
  await office.mutate(SEND, { id });
  await eventually(() => reached().length).toBe(LANE_WORKERS.bulk);
  for (let notice = 0; notice < 10; notice += 1)
    await sendText(site.ctx(), { to: newPhone(), language: 'en' }, 'A reminder');
  const stuck = LANE_WORKERS.bulk + LANE_WORKERS.general;
  await eventually(() => site.twilio.texts.length - before).toBe(stuck);

  // The first attempt fails, so that the code passes through the error log and waits in the database.
  let isRefusing = true;
  site.twilio.refusalFor = (to) => (to === phone && isRefusing ? { status: 503, code: 20503 } : undefined);
  await site.guest().mutate(mutation('codeSend', { input: 'AddressInput!' }), { input: { phone } });
  await eventually(() => worker.output.stderr).toContain('Delivery failed: 20503');
  const tables = ['message', 'challenge', 'audit_entry', 'graphile_worker._private_jobs'];
  const stored = await Promise.all(tables.map((table) => site.sql(`SELECT to_jsonb(each)::text FROM ${table} each`)));
  isRefusing = false;

  await eventually(() => site.twilio.texts.at(-1).to).toBe(phone);
  expect(site.twilio.texts.length - before).toBe(stuck + 1);
  const [code] = /\d{6}/.exec(site.twilio.texts.at(-1).body);
  release();
  const { stdout, stderr } = await worker.stop();
  expect(JSON.stringify([stored, stdout, stderr])).not.toMatch(new RegExp(`(?<![\\w.])${code}\\b|is your code`));
});
