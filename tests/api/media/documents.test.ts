import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PDF } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await site.as('editor');

const UPLOAD = mutation('documentUpload', { file: 'Upload!' }, 'document { name url }');
const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)])), { level: 0 });
const oldOffice = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'), Buffer.from(stream, 'utf16le')]);

test.each([
  ['Lección 1.PDF', PDF, 'Lección 1.pdf'],
  ['notes.html', PDF, 'notes.pdf'],
  ['a.docx', zipped({ 'word/document.xml': '' }), 'a.docx'],
  ['a.pptx', zipped({ 'ppt/presentation.xml': '' }), 'a.pptx'],
  ['a.odt', zipped({ mimetype: 'application/vnd.oasis.opendocument.text', 'content.xml': '' }), 'a.odt'],
  ['a.doc', oldOffice('WordDocument'), 'a.doc'],
])('%s is served as a download, named for what it is', async (name, content, storedName) => {
  const { document } = await editor.mutate(UPLOAD, { file: new File([content], name) });
  const response = await fetch(site.url + document.url);
  expect(document.name).toBe(storedName);
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename/);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(Buffer.from(content));
});

test.each([
  ['a page', '<html><script></script></html>'],
  ['half a PDF', PDF.slice(0, 30)],
  ['an empty file', ''],
  ['any other zip', zipped({ 'run.exe': '' })],
  ['macros', zipped({ 'word/document.xml': '', 'word/vbaProject.bin': '' })],
  ['old macros', oldOffice(`${'WordDocument'.padEnd(64, '\0')}_VBA_PROJECT`)],
])('%s is refused', async (_, content) => {
  expect(await editor.problem(UPLOAD, { file: new File([content], 'a.pdf') })).toMatchObject({
    code: 'NOT_A_DOCUMENT',
  });
});

test('a closed document opens only by its own link, for half an hour', async () => {
  const upload = mutation('classFileUpload', { file: 'Upload!' }, 'document { url }');
  const office = await site.as('office');
  const closed = async () => (await office.mutate(upload, { file: new File([PDF], 'a.pdf') })).document.url;
  const [path, otherPath] = [await closed(), await closed()];
  const statusOf = async (address) => (await fetch(site.url + address)).status;
  const [bare, pass] = path.split('?');
  expect(await statusOf(path)).toBe(200);
  for (const wrong of [bare, `${otherPath.split('?')[0]}?${pass}`, path.replace('pass=', 'pass=9')])
    expect(await statusOf(wrong)).toBe(403);
  travel({ minutes: 31 });
  expect(await statusOf(path)).toBe(403);
});
