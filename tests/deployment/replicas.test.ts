import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStorage } from '#platform/providers/open-storage.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { command, contentsOf, emptyInstall } from '../support/backups.ts';
import { startBucket } from '../support/bucket.ts';
import { mutation } from '../support/caller.ts';
import { eventually } from '../support/eventually.ts';
import { addPerson } from '../support/people.ts';
import { picture } from '../support/pictures.ts';
import { startReplica, underLoad } from '../support/replica.ts';
import { addSermon, addStream, MUSIC, say, uploadAudio } from '../support/sermons.ts';
import { CODE_SEND, CODE_SIGN_IN } from '../support/sign-in.ts';
import { fileTeardown, PASSWORD, startSite } from '../support/site.ts';

const teardown = fileTeardown();
const bucket = await startBucket(teardown);
// This one prepares and inspects. It runs no jobs: the two replicas do.
const site = await startSite({ teardown, settings: { ...(await emptyInstall(teardown)), ...bucket } });
const disks = [scratchFolder(teardown), scratchFolder(teardown)];
const [first, second] = await Promise.all(
  disks.map((DATA_DIR) => startReplica(teardown, site, { DATA_DIR, PUBLIC_URL: site.url })),
);
const admin = await site.as('admin');

const emailsTo = (address) => site.smtp.emails.filter(({ to }) => to === address);
const SIGN_IN = mutation('passwordSignIn', { input: 'CredentialsInput!' }, 'accessToken');

test('a code asked of one replica signs in on the other, and signing out on one ends it on both', async () => {
  const device = site.guest();
  const { requestId } = await first.at(device).mutate(CODE_SEND, { input: { email: 'rosa@example.org' } });
  await eventually(() => emailsTo('rosa@example.org')).toHaveLength(1);
  const [code] = /(?<=\s)\d{6}\b/.exec(emailsTo('rosa@example.org')[0].text);
  device.token = (await second.at(device).mutate(CODE_SIGN_IN, { requestId, code })).accessToken;
  expect(await first.at(device).query('{ viewer { email } }')).toEqual({ email: 'rosa@example.org' });
  await first.at(device).mutate(mutation('sessionEnd'));
  expect(await second.at(device).refusal('{ viewer { email } }')).toBe('UNAUTHENTICATED');
});

test('a rate limit is one count for both', async () => {
  const member = await site.as('member');
  const ASK = mutation('prayerAsk', { input: 'PrayerInput!' });
  const codes = [];
  for (let count = 0; count < 12; count += 1) {
    const { userErrors } = await [first, second][count % 2]
      .at(member)
      .query(ASK, { input: { body: `Number ${count}`, audience: 'members' } });
    codes.push(userErrors[0]?.code);
  }
  expect(codes).toEqual([...Array(10).fill(undefined), 'RATE_LIMITED', 'RATE_LIMITED']);
});

test("a photo added on one is at once in the other's cached gallery, and comes from the bucket until it is deleted", async () => {
  const newest = async () => (await second.at(site.guest()).query('{ gallery(limit: 1) { id imageUrl } }'))[0];
  await newest();
  const upload = mutation('photoUpload', { file: 'Upload!' }, 'photo { id }');
  const { photo } = await first.at(admin).mutate(upload, { file: await picture('picnic.jpeg') });
  // Shorter than the cache's own life, so that only the notice between the replicas can explain it.
  await expect.poll(newest, { timeout: 7_000 }).toMatchObject(photo);
  const address = new URL(new URL((await newest()).imageUrl, site.url).pathname, second.url);
  expect((await (await fetch(address)).text()).slice(8, 12)).toBe('WEBP');
  await first.at(admin).mutate(mutation('photoDelete', { id: 'ID!' }), photo);
  await eventually(async () => (await fetch(address)).status).toBe(404);
});

test('a recording sent to one can be sought through on the other', async () => {
  const audio = await uploadAudio(first.at(admin));
  await addSermon(first.at(admin), { audioId: audio.id });
  const response = await fetch(`${second.url}/media/sermons/${audio.id}.mp3`, { headers: { range: 'bytes=100-1099' } });
  expect([response.status, MUSIC.subarray(100, 1100).equals(Buffer.from(await response.arrayBuffer()))]).toEqual([
    206,
    true,
  ]);
});

test('chat written on one reaches viewers of the other', async () => {
  const { id } = await addStream(first.at(admin));
  await first.at(admin).mutate(mutation('liveStreamStart', { id: 'ID!' }), { id });
  const feed = await second
    .at(site.guest())
    .subscribe(`subscription { chatChanged(streamId: "${id}") { shown { text } } }`);
  await say(first.at(await site.as('member')), id, 'Amén');
  expect(await feed.next()).toEqual({ shown: { text: 'Amén' } });
});

test('a change of master key reaches both, which then accept each other’s new sign-ins', async () => {
  const { email } = admin.account;
  const env = { ...site.environment, DATA_DIR: disks[1] };
  const { masterKey } = site.services.keyring;
  expect(await command(teardown, env, 'key', 'rotate')).toMatchObject({ status: 0 });
  expect(await second.at(admin).refusal('{ viewer { email } }')).toBe('UNAUTHENTICATED');
  await eventually(() => site.services.keyring.masterKey).not.toBe(masterKey);
  Object.assign(admin, await site.signIn(email));
  for (const replica of [first, second])
    await eventually(() => replica.at(admin).refusal('{ viewer { email } }')).toBeUndefined();
});

test('killing one under load loses no acknowledged write, and the other does its jobs', async () => {
  const JOIN = mutation('joinRequestSend', { input: 'JoinInput!' });
  const acknowledged = await underLoad({
    total: 120,
    after: 30,
    interrupt: () => first.stop('SIGKILL'),
    async write(number) {
      const input = {
        firstName: 'Guest',
        lastName: `Number${number}`,
        email: `guest${number}@example.org`,
        path: 'unsure',
      };
      await [first, second][number % 2].at(site.guest()).mutate(JOIN, { input });
      return input.email;
    },
  });
  expect(acknowledged.length).toBeLessThan(120);
  const filed = (await site.sql('SELECT email FROM inbox_item')).map(({ email }) => email);
  expect(acknowledged.filter((email) => !filed.includes(email))).toEqual([]);

  await eventually(() => site.sql("SELECT id FROM message WHERE status IN ('queued', 'sending')")).toEqual([]);
  const doubtful = (await site.sql("SELECT recipient FROM message WHERE status = 'uncertain'")).map(
    ({ recipient }) => recipient,
  );
  expect(acknowledged.filter((email) => emailsTo(email).length !== 1 && !doubtful.includes(email))).toEqual([]);
  expect(acknowledged.filter((email) => emailsTo(email).length > 1)).toEqual([]);
});

test('neither kept anything on its own disk, and a backup leaves the bucket for a single machine', async () => {
  await addPerson(second.at(admin), 'Íñigo Muñoz');
  await second.at(admin).mutate(mutation('backupStart'));
  await eventually(() => admin.query('{ isBackingUp }')).toBe(false);
  await second.stop();
  expect(disks.flatMap((disk) => readdirSync(disk))).toEqual([]);
  const kept = [];
  for await (const name of (await openStorage(site.services.config, 'backups')).keys()) kept.push(name);
  expect(kept).toEqual([expect.stringMatching(/-manual\.tar$/)]);

  const file = join(disks[0], 'church.tar');
  await command(teardown, site.environment, 'backup', file);
  const settings = await emptyInstall(teardown);
  expect((await command(teardown, settings, 'restore', file)).status).toBe(0);
  const single = await startSite({ teardown, settings });
  expect(await contentsOf(single)).toEqual(await contentsOf(site));
  await single.guest().mutate(SIGN_IN, { input: { email: admin.account.email, password: PASSWORD } });
});

test('a bucket that cannot be used gets one sentence', async () => {
  const env = { ...site.environment, S3_SECRET_ACCESS_KEY: 'wrong' };
  expect(await command(teardown, env, 'backup', 'never.tar')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The bucket "church" cannot be used[^\n]*S3_ settings\.\n$/),
  });
});
