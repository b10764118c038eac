import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Teardown } from '#platform/teardown.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { PASSAGE, swordFiles, swordZip, TINY_BIBLES } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { freshEbible } from '../../support/ebible.ts';
import { eventually } from '../../support/eventually.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { copyOfTemplate, fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const ebible = freshEbible();
const site = await startSite({ teardown });
const [editor, guest] = [await site.as('editor'), site.guest()];

const INSTALL = mutation('bibleInstall', { translation: 'String' });
const UPLOAD = mutation('bibleUpload', { file: 'Upload!' }, 'translation { code name language credit verseCount }');

const installed = async () => (await guest.query('{ bibleTranslations { code } }')).map(({ code }) => code);
const leftToSetUp = async () =>
  (await editor.query('{ setupSteps { topic remaining } }')).find(({ topic }) => topic === 'bible').remaining;
const install = () => launch(teardown, [...BUILT_COMMAND, 'bible', 'install'], { env: site.environment }).finished;

test('with none installed, the API and the set-up list say so', async () => {
  expect(await guest.refusal(PASSAGE, { reference: 'John 1' })).toBe('NO_BIBLE');
  expect(await guest.query('{ bibleLookup(text: "John 1") { words } }')).toBeNull();
  expect(await leftToSetUp()).toBe(2);
});

test('a download that fails is named, and the others are installed all the same', async () => {
  ebible.files.set('spaRV1909eb.zip', swordZip('spaRV1909eb', TINY_BIBLES.spaRV1909eb));
  const { userErrors } = await editor.with({ language: 'es' }).query(INSTALL);
  expect(userErrors.map(({ code, params }) => [code, params.code])).toEqual([
    ['BIBLE_DOWNLOAD_FAILED', 'KJV'],
    ['BIBLE_DOWNLOAD_FAILED', 'WEB'],
  ]);
  expect(userErrors[1].message).toContain(
    `No se pudo descargar WEB de ${site.environment.EBIBLE_URL}/engweb2025peb.zip`,
  );
  expect([await installed(), await leftToSetUp()]).toEqual([['RV1909'], 1]);
  expect(await guest.refusal(PASSAGE, { reference: 'John 1', translation: 'KJV' })).toBe('BIBLE_NOT_INSTALLED');
  expect(await editor.problem(INSTALL, { translation: 'NIV' })).toMatchObject({ code: 'BIBLE_NOT_OFFERED' });
});

test('`bible install` fetches only what is missing, and fails plainly for what it cannot get', async () => {
  ebible.files.set('engKJV2006eb.zip', swordZip('engKJV2006eb', TINY_BIBLES.engKJV2006eb));
  const partly = await install();
  expect(partly).toMatchObject({ status: 1, stderr: expect.stringContaining('WEB could not be downloaded') });
  expect(partly.stdout).toContain('KJV (King James Version) is installed, with 54 verses.');

  ebible.files.set('engweb2025peb.zip', swordZip('engweb2025peb', { 'John.1': ['Modern words.'] }));
  ebible.requests.length = 0;
  expect(await install()).toMatchObject({ status: 0, stderr: '' });
  expect(ebible.requests).toEqual(['/engweb2025peb.zip']);
  await expect.poll(installed).toEqual(['KJV', 'RV1909', 'WEB']);
  expect(await leftToSetUp()).toBe(0);
});

test('a church uploads its own module, which keeps its notice and replaces nothing', async () => {
  const settings = { Abbreviation: 'Mi-B', Description: 'Mi Biblia', ShortCopyright: '© Una editorial' };
  const file = new File([swordZip('spaMine', { 'John.1': ['<w>Palabras</w> &lt;b&gt;'] }, settings)], 'mia.zip');
  expect((await editor.mutate(UPLOAD, { file })).translation).toEqual({
    code: 'MIB',
    name: 'Mi Biblia',
    language: 'es',
    credit: '© Una editorial',
    verseCount: 1,
  });
  const { verses } = await guest.query(PASSAGE, { reference: 'Juan 1', translation: 'mib' });
  expect(verses).toEqual([{ number: 1, text: 'Palabras <b>' }]);
  expect(await editor.problem(UPLOAD, { file })).toMatchObject({ code: 'BIBLE_ALREADY_INSTALLED' });
  expect(await editor.problem(UPLOAD, { file: new File(['Minutes'], 'b.zip') })).toMatchObject({
    code: 'NOT_A_BIBLE_MODULE',
  });
});

function libraryOf(...ids) {
  const library = scratchFolder(teardown);
  for (const [path, bytes] of ids.flatMap((id) => Object.entries(swordFiles(id, TINY_BIBLES[id])))) {
    mkdirSync(dirname(join(library, path)), { recursive: true });
    writeFileSync(join(library, path), bytes);
  }
  return library;
}

test('a first start that finds only some packages installs those, says so, and keeps serving', async () => {
  ebible.requests.length = 0;
  const fresh = await startSite({ settings: { BIBLE_PACKAGES: libraryOf('spaRV1909eb') }, teardown });
  await expect.poll(() => fresh.printed.join(''), { timeout: 60_000 }).toContain('The Bible is not all installed');
  expect(await fresh.guest().query('{ bibleTranslations { code } }')).toEqual([{ code: 'RV1909' }]);
  expect(ebible.requests).toEqual([]);
});

test('a stop during the first install is quiet, and the next start finishes it', async () => {
  const settings = { ...(await copyOfTemplate(teardown)), BIBLE_PACKAGES: libraryOf(...Object.keys(TINY_BIBLES)) };
  const stop = new Teardown();
  teardown.add(() => stop.run());
  const first = await startSite({ settings, teardown: stop });
  const warn = vi.spyOn(first.services.log, 'warn');
  await stop.run();

  const second = await startSite({ settings, teardown });
  await eventually(() => second.guest().query('{ bibleTranslations { code } }')).toHaveLength(2);
  expect(warn.mock.calls).toEqual([]);
  expect(first.printed.join('')).not.toContain('The Bible is not all installed');
});
