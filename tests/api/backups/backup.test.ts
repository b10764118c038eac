import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { expect, test } from 'vitest';
import { sendEmail } from '#modules/messaging';
import { writeWhole } from '#platform/providers/open-storage.ts';
import { Teardown } from '#platform/teardown.ts';
import { addDemoSamples } from '#scripts/demo/samples.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { nightlyBackup } from '#server/modules/backups/actions/back-up.ts';
import { archiveOf, bytesOf, entriesIn, entryOf } from '#server/modules/backups/archive.ts';
import { checkBackup } from '#server/modules/backups/check-backup.ts';
import { snapshotOf } from '#server/modules/backups/snapshot.ts';
import { command, contentsOf, emptyInstall, query } from '../../support/backups.ts';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { openLedger } from '../../support/ledger.ts';
import { addPerson } from '../../support/people.ts';
import { picture } from '../../support/pictures.ts';
import { copyOfTemplate, fileTeardown, PASSWORD, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const folder = scratchFolder(teardown);
const site = await startSite({ settings: { NIGHTLY_BACKUPS: '2' } });
const admin = await site.as('admin');
const run = (env, ...args) => command(teardown, env, ...args);
const file = join(folder, 'church.tar');

await addDemoSamples(site.ctx(), PASSWORD);
await addPerson(admin, 'Íñigo Muñoz', { nickname: 'a\\b "c" \\N' });
await site.sql(
  `INSERT INTO person (language, first_name) SELECT 'en', repeat('ñ', 60) || n FROM generate_series(1, 8000) n`,
);
await site.runJobs();
await sendEmail(
  site.ctx(),
  { to: 'waiting@example.org', language: 'en' },
  { subject: 'Queued before', paragraphs: [] },
);
const before = await contentsOf(site);
const written = await run(site.environment, 'backup', file);

/** A whole, rightly sealed copy of the backup in which some entries differ. */
async function altered(name, change) {
  async function* entries() {
    for await (const entry of entriesIn(file))
      yield* change(entry.name, await bytesOf(entry)).map((each) => entryOf(...each));
  }
  await writeWhole(join(folder, name), archiveOf(entries()));
  return join(folder, name);
}

const withHeader = (name, change) =>
  altered(name, (entry, bytes) => [
    [entry, entry === 'backup.json' ? Buffer.from(JSON.stringify(change(JSON.parse(bytes)))) : bytes],
  ]);

test('a backup of a running site restores whole to the private cluster, and from there to an outside server', async () => {
  expect(written).toMatchObject({ status: 0, stdout: expect.stringContaining('keep it somewhere safe') });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const privateCluster = { DATA_DIR: scratchFolder(teardown) };
  expect(await run(privateCluster, 'restore', file)).toMatchObject({ status: 0, stderr: '' });
  await run(privateCluster, 'backup', join(folder, 'second.tar'));
  const settings = await emptyInstall(teardown);
  expect(await run(settings, 'restore', join(folder, 'second.tar'))).toMatchObject({ status: 0, stderr: '' });

  const restored = await startSite({ teardown, settings });
  expect(await contentsOf(restored)).toEqual(before);
  const sameAdmin = admin.with({ url: restored.url });
  expect((await addPerson(sameAdmin, 'Nueva Peña')).name).toBe('Nueva Peña');
  expect((await sameAdmin.query('{ people(search: "nueva pena") { totalCount } }')).totalCount).toBe(1);
  await sameAdmin.mutate(mutation('prayerAsk', { input: 'PrayerInput!' }), {
    input: { body: 'After', audience: 'members' },
  });
  expect((await restored.emailTo('waiting@example.org')).subject).toBe('Queued before');
  await expect(restored.sql('DELETE FROM ledger_line')).rejects.toThrow('The ledger only grows');
});

test('3 people, $175 and 2 photos come back on an empty install with the same counts, total and hashes', async () => {
  const small = await startSite({ teardown });
  const owner = await small.as('admin');
  await owner.mutate(mutation('samplesRemove'));
  const ledger = await openLedger(small);
  const gifts = { 'Rosa Peña': 10_000, 'Luis Peña': 5000, 'Grace Kim': 2500 };
  for (const [name, cents] of Object.entries(gifts))
    await ledger.count([{ cents, personId: await ledger.addDonor(name) }]);
  for (const width of [300, 500])
    await owner.mutate(mutation('photoUpload', { file: 'Upload!' }), { file: await picture('picnic.png', { width }) });
  await small.runJobs();

  async function factsOf({ url }) {
    const facts = '{ people { totalCount } givingTotal adminPhotos { nodes { image { url } } } }';
    const { people, givingTotal, adminPhotos } = (await owner.with({ url }).request(facts)).data;
    const hashes = new Set();
    for (const { image } of adminPhotos.nodes) hashes.add(hash('sha256', await (await fetch(url + image.url)).bytes()));
    return { people: people.totalCount, cents: givingTotal, hashes: [...hashes] };
  }
  const original = await factsOf(small);
  expect(original).toEqual({ people: 3, cents: 17_500, hashes: [expect.any(String), expect.any(String)] });
  await run(small.environment, 'backup', join(folder, 'small.tar'));
  const settings = await emptyInstall(teardown);
  await run(settings, 'restore', join(folder, 'small.tar'));
  expect(await factsOf(await startSite({ teardown, settings }))).toEqual(original);
});

test('a restore is refused while the site runs, and otherwise saves and replaces what was there', async () => {
  const settings = await copyOfTemplate(teardown);
  const running = new Teardown();
  const other = await startSite({ teardown: running, settings });
  await other.services.storage.write('images/left/over.webp', Buffer.from('old'));
  await addPerson(await other.as('admin'), 'Someone Else');
  expect(await run(settings, 'restore', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The site is running'),
  });
  await running.run();

  const { stdout } = await run(settings, 'restore', file);
  expect(await contentsOf(await startSite({ teardown, settings }))).toEqual(before);
  expect(await run({}, 'restore', '--check', /\S+-restore\.tar/.exec(stdout)[0])).toMatchObject({ status: 0 });
});

test('a file that is damaged, foreign or from a later release is refused before anything is opened', async () => {
  const bytes = readFileSync(file);
  const copyWith = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const flipped = Buffer.from(bytes);
  flipped[bytes.lastIndexOf('WEBPVP8') + 40] ^= 1;
  const cases = [
    [copyWith('flipped', flipped), 'checksum does not match'],
    [copyWith('half', bytes.subarray(0, bytes.length >> 1)), 'cut short'],
    [copyWith('unsealed', bytes.subarray(0, bytes.lastIndexOf('checksum.txt'))), 'cut short'],
    [copyWith('empty', ''), 'not a whole First Faith backup'],
    [copyWith('words', 'Dear church,\n'.repeat(99)), 'another kind of file'],
    [join(folder, 'missing'), 'cannot be read (ENOENT)'],
    [
      await altered('escaping', (name, content) => [[name.replace('media/', 'media/../'), content]]),
      'that no backup has',
    ],
    [await withHeader('format', () => ({ format: 2 })), 'newer release'],
    [
      await withHeader('later', (header) => ({ ...header, migrations: [...header.migrations, 'later-9'] })),
      'newer release',
    ],
  ];
  for (const [path, reason] of cases) await expect(checkBackup(path), path).rejects.toThrow(reason);

  const DATA_DIR = join(folder, 'untouched');
  expect(await run({ DATA_DIR }, 'restore', cases[0][0])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*Nothing was changed\.\n$/),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('rows that do not fit together leave the present data as it was', async () => {
  const settings = await copyOfTemplate(teardown);
  await query(settings.DATABASE_URL, "UPDATE church SET name = 'Still here'");
  const orphans = await altered('orphans', (name, content) =>
    name.startsWith('tables/image/') ? [] : [[name, content]],
  );
  expect((await run(settings, 'restore', orphans)).status).toBe(1);
  expect(await query(settings.DATABASE_URL, 'SELECT name FROM church')).toEqual([{ name: 'Still here' }]);
});

test('what changes during a backup is not in it, and a photo deleted meanwhile still is', async () => {
  const [photo] = await site.sql('SELECT id, image_id FROM photo LIMIT 1');
  const path = join(folder, 'meanwhile.tar');
  await pipeline(
    snapshotOf(site.ctx()),
    async function* (chunks) {
      let isFirst = true;
      for await (const chunk of chunks) {
        if (isFirst) await admin.mutate(mutation('photoDelete', { id: 'ID!' }), photo).then(site.runJobs);
        isFirst = false;
        yield chunk;
      }
    },
    (chunks) => writeWhole(path, chunks),
  );
  expect(await site.sql('SELECT id FROM image WHERE id = $1', [photo.image_id])).toEqual([]);
  const settings = await emptyInstall(teardown);
  await run(settings, 'restore', path);
  expect(await query(settings.DATABASE_URL, `SELECT id FROM photo WHERE id = '${photo.id}'`)).toHaveLength(1);
  expect(readdirSync(join(settings.DATA_DIR, 'media/images', photo.image_id))).toContain('240.webp');
});

test("one backup is made each night from 3 o'clock on the church's clock, and the oldest go", async () => {
  const hours = ['01T10:07', '01T11:07', '01T12:07', '02T10:07', '02T20:07', '03T11:07'];
  for (const hour of hours) {
    setClock(new Date(`2031-02-${hour}Z`));
    // Hours that were missed run together.
    await Promise.all([nightlyBackup.run(site.ctx()), nightlyBackup.run(site.ctx())]);
  }
  expect((await site.sql("SELECT 1 FROM backup_record WHERE reason = 'nightly'")).length).toBe(3);
  expect(readdirSync(join(site.environment.DATA_DIR, 'backups')).map((name) => name.slice(12, 27))).toEqual([
    '2031-02-02T2007',
    '2031-02-03T1107',
  ]);
});

test('an upgrade is preceded by a backup that restores, and an older program refuses a newer database', async () => {
  const settings = await copyOfTemplate(teardown);
  const sql = (statement) => query(settings.DATABASE_URL, statement);
  const token = () => run(settings, 'token', 'create', '--name', 'Test', '--scope', 'admin:health');
  await sql("DROP TABLE directory_listing; DELETE FROM migration WHERE name LIKE 'directory-%'");
  expect(await token()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ff_\S+\n$/) });
  const [name] = readdirSync(join(settings.DATA_DIR, 'backups'));
  const saved = join(settings.DATA_DIR, 'backups', name);
  expect((await checkBackup(saved)).tables).not.toHaveProperty('directory_listing');

  await sql(
    "CREATE TABLE novelty (id serial); INSERT INTO migration (timestamp, name) VALUES (9999, 'novelty-0000000009999')",
  );
  expect(await token()).toMatchObject({ status: 1, stderr: expect.stringContaining('belongs to a newer release') });
  expect((await run(settings, 'restore', saved)).status).toBe(0);
  expect(await sql("SELECT to_regclass('novelty') AS novelty, count(*)::int FROM directory_listing")).toEqual([
    { novelty: null, count: 0 },
  ]);
});
