import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { builtFolder } from '#server/app/front-end.ts';
import { mutation } from '../../support/caller.ts';
import { UPLOAD_IMAGE } from '../../support/content.ts';
import { startUpload, tiledHeic } from '../../support/heavy-files.ts';
import { HEAP_FLAG } from '../../support/limits.ts';
import { picture } from '../../support/pictures.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { startReplica } from '../../support/replica.ts';
import { fileTeardown, startSite } from '../../support/site.ts';
import { PREVIEW, rawWorkbook, UPLOAD } from '../../support/spreadsheets.ts';
import { HEAVY_UPLOADS } from './heavy-uploads.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const TMPDIR = scratchFolder(teardown);
const capped = await startReplica(teardown, site, { TMPDIR }, [HEAP_FLAG]);
const [admin, member] = [capped.at(await site.as('admin')), capped.at(await site.as('member'))];

// Linux's own accounts of the process, which include its threads and libraries.
const proc = (name) => `/proc/${capped.pid}/${name}`;
const megabytes = (name) =>
  Number(new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(proc('status'), 'utf8'))[1]) / 1024;

async function withinMemory(work) {
  writeFileSync(proc('clear_refs'), '5');
  const before = megabytes('VmRSS');
  const result = await work();
  expect(megabytes('VmHWM') - before).toBeLessThan(200);
  return result;
}

const openFiles = (folder) => readdirSync(proc('fd')).filter((fd) => readlinkSync(proc(`fd/${fd}`)).startsWith(folder));
const openUploads = () => openFiles(TMPDIR);

async function expectNothingLeft() {
  await expect.poll(openUploads, { timeout: 30_000 }).toEqual([]);
  expect(readdirSync(TMPDIR)).toEqual([]);
}

test.each(HEAVY_UPLOADS)('$operation of $what: $code', async ({ operation, code, make }) => {
  const file = new File([await make()], 'a');
  const { userErrors } = await withinMemory(() => admin.query(mutation(operation, { file: 'Upload!' }), { file }));
  expect(userErrors[0]?.code).toBe(code);
  await expectNothingLeft();
});

test('a workbook of 50,000 rows is read whole', async () => {
  const row = (...cells) => `<row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join('')}</row>`;
  const people = Array.from({ length: 50_000 }, (_, n) => row('Ana', 'Peña', `ana${n}@example.org`, `Note ${n}`));
  const file = new File([rawWorkbook([row('First', 'Last', 'Email', 'Notes') + people.join('')])], 'a');
  const { peopleImport } = await withinMemory(() => admin.mutate(UPLOAD, { file }));
  const { counts } = await admin.query(PREVIEW, peopleImport);
  expect(counts).toMatchObject({ added: 50_000, leftOut: 0 });
});

test.each([
  ['people', 'share one long text', 'more than 20000000 characters'],
  ['gifts', 'row of commas', 'more than 200 columns'],
])('`import %s` refuses a heavy file in a sentence', async (kind, what, words) => {
  const path = join(scratchFolder(teardown), 'a');
  writeFileSync(path, await HEAVY_UPLOADS.find((each) => each.what.includes(what)).make());
  const [node, script] = BUILT_COMMAND;
  const { finished } = launch(teardown, [node, HEAP_FLAG, script, 'import', kind, path, '--dry-run']);
  expect(await finished).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
});

test.each([0, 1, 2, 3])("a phone's HEIC with %i quarter turns has each tile in its place", async (turns) => {
  const file = new File([tiledHeic(1100, 500, { turns })], 'a');
  const { image } = await admin.mutate(mutation('imageUpload', { file: 'Upload!' }, 'image { url }'), { file });
  const stored = sharp(await (await fetch(capped.url + image.url)).arrayBuffer()).rotate(90 * turns);
  const { data, info } = await stored.raw().toBuffer({ resolveWithObject: true });
  const isRed = (x) => data[(450 * info.width + x) * 3] > 128;
  expect([info.width, info.height, [10, 390, 410, 790, 810, 1090].map(isRed)]).toEqual([
    1100,
    500,
    [true, true, false, false, true, true],
  ]);
});

test("a member's photos, sent side by side, take the memory of one", async () => {
  const file = new File([await HEAVY_UPLOADS.find(({ what }) => what === 'a PNG of 108 megapixels').make()], 'a');
  const send = () => member.mutate(mutation('profilePhotoSet', { file: 'Upload' }), { file });
  await withinMemory(() => Promise.all([send(), send(), send(), send()]));
});

test('an upload has no name on the disk, and is closed when its sender goes away', async () => {
  const { drop } = startUpload(member);
  await expect.poll(openUploads, { timeout: 30_000 }).toHaveLength(1);
  await expect.poll(() => readdirSync(TMPDIR), { timeout: 30_000 }).toEqual([]);
  drop();
  await expectNothingLeft();
});

test.each([
  ['is cut short', 'cutShort', {}],
  ['has no valid query', 'finish', { query: '{' }],
  ['puts its file at the billionth place of a list', 'finish', { path: 'variables.list.999999999' }],
  ['puts its file 400,000 levels deep', 'finish', { path: `variables${'.a'.repeat(400_000)}` }],
])('a form that %s is refused, and leaves nothing', async (_, ending, form) => {
  const upload = startUpload(member, form);
  upload[ending]();
  expect((await withinMemory(() => upload.answer)).resume().statusCode).toBe(400);
  await expectNothingLeft();
});

test.each([1, 3])('visitors who hang up, with %i asked for in a row, leave no file open', async (count) => {
  const { image } = await admin.mutate(UPLOAD_IMAGE, { file: await picture('a.png', { width: 600, height: 400 }) });
  const { host, hostname, port } = new URL(capped.url);
  for (const path of [image.url, '/favicon.ico']) {
    for (let visitor = 0; visitor < 100; visitor += 1) {
      const socket = connect(Number(port), hostname).resume();
      const leave = () => (visitor % 2 ? socket.destroy() : setTimeout(() => socket.destroy(), visitor / 10));
      socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(count), leave);
      await once(socket, 'close');
    }
    expect((await fetch(capped.url + path).then((answer) => answer.blob())).type).toMatch(/^image/);
  }
  await expect.poll(() => [site.environment.DATA_DIR, builtFolder].flatMap(openFiles), { timeout: 30_000 }).toEqual([]);
  expect((await fetch(`${capped.url}/healthz`)).ok).toBe(true);
  expect(capped.output.stdout).not.toContain('A request failed');
});
