import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Teardown } from '#platform/teardown.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { startStandIns } from '#scripts/stand-ins/index.ts';
import { command } from '../../support/backups.ts';
import { Caller, mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { BIBLE_SETTINGS } from '../../support/ebible.ts';
import { eventually } from '../../support/eventually.ts';
import { ASK_TO_JOIN, newcomer, newPhone } from '../../support/inbox.ts';
import { GIFT_START, onlineGiving } from '../../support/online-giving.ts';
import { picture } from '../../support/pictures.ts';
import { startReplica, underLoad } from '../../support/replica.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

async function askToJoin(caller, details = {}) {
  const input = { ...newcomer(details), path: 'unsure' };
  await caller.mutate(ASK_TO_JOIN, { input });
  return input;
}

test('PostgreSQL crashes under load: the site restarts it, recovers, has lost nothing, and then drains on a stop', async () => {
  const teardown = new Teardown();
  onTestFinished(() => teardown.run());
  const { smtp, twilio, settings } = await startStandIns(teardown);
  const environment = {
    ...settings,
    ...BIBLE_SETTINGS,
    DATA_DIR: scratchFolder(teardown),
    TRUST_PROXY: '1',
    NIGHTLY_BACKUPS: '0',
  };
  const running = await startReplica(teardown, { environment });
  const token = (
    await command(teardown, environment, 'token', 'create', '--name', 'Drill', '--scope', 'admin:*')
  ).stdout.trim();
  const health = async () => (await fetch(`${running.url}/healthz`)).status;
  const [postmaster] = readFileSync(join(environment.DATA_DIR, 'postgres/postmaster.pid'), 'utf8').split('\n');

  const acknowledged = await underLoad({
    total: 60,
    after: 15,
    write: () => askToJoin(new Caller(running.url)),
    // PostgreSQL's own word for "stop at once, as in a crash".
    interrupt: () => process.kill(Number(postmaster), 'SIGQUIT'),
  });
  expect(acknowledged.length).toBeLessThan(60);
  await Promise.race([
    eventually(health).toBe(200),
    running.finished.then(({ stderr }) => expect.fail(`The site ended: ${stderr.slice(-3000)}`)),
  ]);
  acknowledged.push(await askToJoin(new Caller(running.url)));
  const office = new Caller(running.url, token);
  const filed = (await office.query('{ signUps(first: 100) { nodes { email } } }')).nodes.map(({ email }) => email);
  expect(filed).toEqual(expect.arrayContaining(acknowledged.map(({ email }) => email)));
  await eventually(() =>
    office
      .query('{ failedJobs { id } }')
      .then((jobs) => Promise.all(jobs.map((job) => office.request(mutation('jobRetry', { id: 'ID!' }), job)))),
  ).toEqual([]);
  const threads = async () =>
    (await office.query('{ signUps(first: 100) { nodes { thread { delivery { status } } } } }')).nodes;
  await eventually(async () => JSON.stringify(await threads())).not.toMatch(/queued|sending/);
  expect(new Set(smtp.emails.map(({ to }) => to)).size).toBe(smtp.emails.length);
  expect(smtp.emails.map(({ to }) => to)).toContain(acknowledged.at(-1).email);

  expect((await fetch(running.url)).status).toBe(200);
  let answer;
  twilio.afterTaking = () => new Promise((resolve) => (answer = resolve));
  await askToJoin(new Caller(running.url), { email: null, phone: newPhone() });
  await eventually(() => answer).toBeDefined();
  const stopped = running.stop();
  await eventually(() => health().catch(() => 'closed')).toBe('closed');
  answer();
  expect((await stopped).status).toBe(0);
  const again = await startReplica(teardown, { environment });
  const [{ thread }] = (
    await again.at(office).query('{ signUps(first: 1) { nodes { thread { delivery { status } } } } }')
  ).nodes;
  expect(thread).toEqual([{ delivery: { status: 'sent' } }]);
  for (const line of running.output.stderr.trim().split('\n')) expect(() => JSON.parse(line), line).not.toThrow();
}, 400_000);

test('email and texts are down: forms still work, and each message goes once they are back', async () => {
  site.smtp.dropFor = () => 'before';
  site.twilio.refusalFor = () => ({ status: 503, code: 20503 });
  const { email, phone } = await askToJoin(site.guest(), { phone: newPhone(), wantsTexts: true });
  await site.runJobs();
  expect([site.smtp.emails, site.twilio.texts]).toEqual([[], []]);
  site.smtp.dropFor = site.twilio.refusalFor = () => undefined;
  travel({ minutes: 5 });
  await site.runJobs();
  expect([...site.smtp.emails, ...site.twilio.texts].map(({ to }) => to)).toEqual([email, phone]);
});

test('each provider hangs: pages and forms answer meanwhile, and all is delivered once when they wake', async () => {
  const giving = await onlineGiving(site);
  const { promise: awake, resolve: wake } = Promise.withResolvers();
  const stalled = new Set();
  const stall = (name) => () => stalled.add(name) && awake;
  Object.assign(site.twilio, { afterTaking: stall('twilio') });
  Object.assign(site.smtp, { beforeAnswering: stall('smtp') });
  Object.assign(site.stripe, { beforeAnswering: stall('stripe') });
  const { email, phone } = await askToJoin(site.guest(), { phone: newPhone(), wantsTexts: true });
  // More than the database has connections, which a vendor's call inside a transaction would use up.
  const donors = Array.from({ length: 12 }, () => site.guest().query(GIFT_START, { input: giving.inputFor(2500) }));
  const workers = [site.runJobs(), site.runJobs()];
  await eventually(() => stalled.size).toBe(3);

  expect((await fetch(`${site.url}/give`)).status).toBe(200);
  await askToJoin(site.guest());
  wake();
  await Promise.all(workers);
  expect((await Promise.all(donors)).filter(({ url }) => url)).toHaveLength(12);
  expect([...site.smtp.emails, ...site.twilio.texts].filter(({ to }) => [email, phone].includes(to))).toHaveLength(2);
});

test('Stripe is down: the donor is told plainly, and the same form works once it is back', async () => {
  const giving = await onlineGiving(site);
  const input = giving.inputFor(5000);
  site.stripe.isDown = true;
  expect(await site.guest().problem(GIFT_START, { input })).toMatchObject({ code: 'PAYMENTS_UNREACHABLE' });
  site.stripe.isDown = false;
  await giving.atStripe('pay', await site.guest().mutate(GIFT_START, { input }));
  expect(await giving.ledger(input)).toMatchObject([{ cents: 5000 }]);
});

test('storage refuses a write: the editor is told so, nothing half made is kept, and the same upload works later', async () => {
  const editor = (await site.as('editor')).with({ language: 'es' });
  const upload = [mutation('photoUpload', { file: 'Upload!' }), { file: await picture('picnic.jpeg') }];
  const count = async () =>
    (await site.sql('SELECT (SELECT count(*) FROM photo) + (SELECT count(*) FROM image) AS n'))[0].n;
  const [media, before] = [join(site.environment.DATA_DIR, 'media'), await count()];
  renameSync(media, `${media}-aside`);
  writeFileSync(media, '');
  expect(await editor.problem(...upload)).toMatchObject({
    code: 'STORAGE_REFUSED',
    message: expect.stringContaining('No se pudo guardar'),
  });
  expect(await count()).toBe(before);
  rmSync(media);
  renameSync(`${media}-aside`, media);
  await editor.mutate(...upload);
  expect(Number(await count())).toBe(Number(before) + 2);
});
