import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { freePort } from '#platform/http/free-port.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite();
const admin = await site.as('admin');

const RETRY = mutation('jobRetry', { id: 'ID!' });
const REPORT = mutation('browserErrorReport', { input: 'BrowserErrorInput!' });

async function probesOf(caller) {
  const probes = await caller.query('{ health { name status summary } }');
  return Object.fromEntries(probes.map(({ name, ...finding }) => [name, finding]));
}

const statusesOf = async (caller) =>
  Object.fromEntries(Object.entries(await probesOf(caller)).map(([name, { status }]) => [name, status]));

const errorsFrom = async (source) =>
  (await admin.query('{ recentErrors { source message place requestId count } }')).filter(
    (each) => each.source === source,
  );

test('a working site passes every probe, and wants a backup until it has a recent one', async () => {
  const working = {
    database: 'ok',
    migrations: 'ok',
    queue: 'ok',
    email: 'ok',
    texts: 'ok',
    payments: 'ok',
    storage: 'ok',
  };
  expect(await statusesOf(admin)).toMatchObject({ ...working, backup: 'warning' });
  expect((await probesOf(admin.with({ language: 'es' }))).disk.summary).toMatch(/\d [GM]B libres de \d/);

  await admin.mutate(mutation('backupStart'));
  expect(await admin.query('{ isBackingUp }')).toBe(true);
  await site.runJobs();
  expect([await admin.query('{ isBackingUp }'), (await statusesOf(admin)).backup]).toEqual([false, 'ok']);
  expect(await (await fetch(`${site.url}/healthz`)).json()).toMatchObject({
    status: 'ok',
    checks: { database: 'ok', storage: 'ok', backup: 'ok' },
  });
  travel({ days: 3 });
  expect((await statusesOf(await site.as('admin'))).backup).toBe('warning');
});

test('providers that are down or refuse us, and storage that refuses a write, are each named', async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  const broken = await startSite({
    teardown,
    settings: { SMTP_URL: `smtp://${closed}`, TWILIO_AUTH_TOKEN: 'wrong', STRIPE_API_URL: `http://${closed}` },
  });
  const media = join(broken.services.config.dataDir, 'media');
  rmSync(media, { recursive: true });
  writeFileSync(media, 'not a folder');
  const probes = await probesOf(await broken.as('admin'));
  expect(probes).toMatchObject({
    database: { status: 'ok' },
    email: { status: 'failing', summary: expect.stringContaining('SMTP_URL') },
    texts: { status: 'failing', summary: expect.stringContaining('20003') },
    payments: { status: 'failing', summary: expect.stringContaining('STRIPE_SECRET_KEY') },
    storage: { status: 'failing' },
  });
  const healthz = await fetch(`${broken.url}/healthz`);
  expect([healthz.status, (await healthz.json()).status]).toEqual([200, 'degraded']);

  await broken.sql("INSERT INTO migration (timestamp, name) VALUES (9999, 'later-0000000009999')");
  expect((await fetch(`${broken.url}/healthz`)).status).toBe(503);
});

test('a job that gave up is listed without its private words, and can be retried or discarded', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  let isMended = false;
  const done = [];
  const job = defineJob('fragile', async (_ctx, { name }) => {
    if (!isMended) throw new Error('No mailbox rosa@example.org');
    done.push(name);
  });
  site.services.modules = [...site.services.modules, { jobs: [job] }];
  for (const name of ['first', 'second']) await job.enqueue(site.ctx(), { name }, { maxAttempts: 1 });
  await site.runJobs();
  const logged = stderr.mock.calls.map(([line]) => JSON.parse(line));
  stderr.mockRestore();
  expect(logged).toMatchObject(
    [1, 2].map(() => ({ level: 'error', job: 'fragile', err: { message: 'No mailbox [email]' } })),
  );
  expect(JSON.stringify(logged)).not.toContain('rosa@');

  const list = () => admin.query('{ failedJobs { id name error nextAttemptAt } }');
  const jobs = (await list()).sort((a, b) => a.id - b.id);
  expect(jobs).toMatchObject([1, 2].map(() => ({ name: 'fragile', error: 'No mailbox [email]', nextAttemptAt: null })));
  expect((await statusesOf(admin)).queue).toBe('warning');

  isMended = true;
  await admin.mutate(RETRY, jobs[0]);
  await admin.mutate(mutation('jobDiscard', { id: 'ID!' }), jobs[1]);
  await site.runJobs();
  expect([done, await list()]).toEqual([['first'], []]);
  expect(await admin.problem(RETRY, jobs[0])).toMatchObject({ code: 'NOT_FOUND' });
});

test("an unexpected error is masked, and found on the health page by its request's id", async () => {
  await admin.mutate(mutation('recentErrorsClear'));
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await site.sql('ALTER TABLE photo RENAME TO hidden');
  const ask = () =>
    fetch(`${site.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"query":"{ gallery { id } }"}',
    });
  await ask();
  await expect.poll(() => errorsFrom('server')).toHaveLength(1);
  const response = await ask();
  await site.sql('ALTER TABLE hidden RENAME TO photo');
  stderr.mockRestore();
  const requestId = response.headers.get('x-request-id');
  expect((await response.json()).errors).toMatchObject([
    { message: 'Something went wrong. Please try again.', extensions: { requestId } },
  ]);
  await expect
    .poll(() => errorsFrom('server'))
    .toMatchObject([
      { place: 'gallery', count: 2, requestId, message: expect.stringContaining('relation `photo` does not exist') },
    ]);

  const ids = [await ask(), await ask()].map(({ headers }) => headers.get('x-request-id'));
  expect(ids, 'the second answer comes from the guest cache').toEqual([expect.any(String), null]);
});

test("browsers' reports lose ids and tokens, are rationed, and cannot push out the server's", async () => {
  const path = '/prayer/0b9f3c1e-52aa-4a0e-9d55-1234567890ab?token=abc';
  for (const guest of [site.guest(), site.guest()]) {
    for (let count = 0; count < 32; count += 1) {
      await guest.mutate(REPORT, { input: { message: `Broke ${guest.ip} ${count}`, path } });
    }
  }
  const reports = await errorsFrom('browser');
  expect(reports).toHaveLength(50);
  expect(reports[0]).toMatchObject({ place: '/prayer/:id', message: expect.stringMatching(/ 29$/) });
  expect(await errorsFrom('server')).toHaveLength(1);
});
