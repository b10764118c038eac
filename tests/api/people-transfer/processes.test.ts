import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { startReplica } from '../../support/replica.ts';
import { fileTeardown, startSite } from '../../support/site.ts';
import { breezeWorkbook, IMPORT, START, transfers } from '../../support/spreadsheets.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const office = await site.as('office');
const { upload, stored, clear } = transfers(site, office);
const folder = scratchFolder(teardown);
const PATIENTLY = { timeout: 150_000, interval: 200 };

function importPeople(content, flags, env = site.environment) {
  const path = join(folder, 'people');
  writeFileSync(path, content);
  return launch(teardown, [...BUILT_COMMAND, 'import', 'people', path, ...flags], { env, cwd: folder }).finished;
}

beforeEach(async () => void (await clear()));

test('--dry-run --json prints only its JSON, and opens no database', async () => {
  const DATA_DIR = scratchFolder(teardown);
  const file = 'Name,Mobile,Birthday,Family,Shoe\n"Muñoz, José",559-555-0101,7/4,Muñoz,9\nAna Ruiz,,1950,,';
  const { status, stdout, stderr } = await importPeople(file, ['--dry-run', '--json'], { DATA_DIR });
  expect(JSON.parse(stdout)).toEqual({
    people: [
      {
        firstName: 'José',
        lastName: 'Muñoz',
        email: null,
        phone: '+15595550101',
        birthDate: '--07-04',
        household: 'Muñoz',
      },
      { firstName: 'Ana', lastName: 'Ruiz', email: null, phone: null, birthDate: null, household: null },
    ],
    problems: [{ row: 3, message: 'Birthday: “1950” needs both a month and a day. The value is left out.' }],
  });
  expect(stderr).toMatch(/Not imported: Shoe\nDates are read month first/);
  expect([status, readdirSync(DATA_DIR)]).toEqual([0, []]);
});

test('the command imports beside a running site, and the import is in its history', async () => {
  const { stdout } = await importPeople(await breezeWorkbook(), ['--json', '--column', 'Email=none']);
  expect(JSON.parse(stdout)).toEqual({ added: 2, updated: 0, unchanged: 0, leftOut: 0, problems: [] });
  expect((await stored()).map(({ email }) => email)).toEqual([null, null]);
  expect((await office.query('{ peopleImports { nodes { status } } }')).nodes).toEqual([{ status: 'done' }]);
});

test('one unreadable value imports nothing, unless that is accepted', async () => {
  const file = 'Name,Email\nAna Ruiz,ana@example.org\nEli Paz,nope';
  expect(await importPeople(file, [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--accept-problems'),
  });
  expect(await stored()).toEqual([]);
  expect(await importPeople(file, ['--accept-problems'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Added: 2'),
  });
});

test('a flag must be decided, and the message says how', async () => {
  const file = 'Name,Gone\nAna Ruiz,Yes';
  expect(await importPeople(file, ['--accept-problems'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--column "Gone=none"'),
  });
  await importPeople(file, ['--column', 'Gone=isDeceased']);
  expect(await stored()).toMatchObject([{ status: 'deceased' }]);
});

test('--preview shows the changes that a choice makes, and saves nothing', async () => {
  await transfers(site, office).run('Name,Email\nAna Ruiz,ana@example.org');
  const { stdout } = await importPeople('Name,Email\nAna Ruiz,new@example.org', [
    '--preview',
    '--overwrite',
    '--row',
    '2=same',
  ]);
  expect(stdout).toContain('Row 2 changes Ana Ruiz. Email: ana@example.org → new@example.org');
  expect(await stored()).toMatchObject([{ email: 'ana@example.org' }]);
});

test('a crash in mid-import leaves nobody, and a restart imports everyone once', async () => {
  const id = await upload(
    `Name,Email\n${Array.from({ length: 2500 }, (_, n) => `Ana Ruiz,a${n}@example.org`).join('\n')}`,
  );
  // The import's last statement needs this table, so it waits there with every person written.
  const holder = await site.services.sidePool.connect();
  await holder.query('BEGIN; LOCK consent IN SHARE MODE');
  try {
    await office.mutate(START, { id });
    const doomed = await startReplica(teardown, site);
    await expect.poll(async () => (await office.query(IMPORT, { id })).progress, PATIENTLY).toBeGreaterThan(0.98);
    await doomed.stop('SIGKILL');
  } finally {
    holder.release(true);
  }
  expect(await stored()).toEqual([]);
  await startReplica(teardown, site);
  await expect.poll(async () => (await office.query(IMPORT, { id })).status, PATIENTLY).toBe('done');
  expect(await stored()).toHaveLength(2500);
});
