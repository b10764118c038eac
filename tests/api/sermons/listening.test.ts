import { readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { addSermon, AUDIO_UPLOAD, MUSIC, SERMON_UPDATE, uploadAudio, VIDEO } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await site.as('admin');
const get = (path, options?) => fetch(new URL(path, site.url), options);
const statusOf = async (path) => (await get(path, { method: 'HEAD' })).status;

/** Read by a strict parser, into `{ name, attributes, text, children }`. */
async function channelAt(path, options?) {
  const open = [{ children: [] }];
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', ({ name, attributes }) => {
    const values = Object.fromEntries(Object.values(attributes).map((each) => [each.name, each.value]));
    open.push({ name, attributes: values, text: '', children: [] });
    open.at(-2).children.push(open.at(-1));
  });
  parser.on('text', (text) => (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(await (await get(path, options)).text()).close();
  const byName = ({ children }) => Object.fromEntries(children.map((child) => [child.name, child]));
  const [rss] = open[0].children;
  const [channel] = rss.children;
  return { rss, ...byName(channel), items: channel.children.filter(({ name }) => name === 'item').map(byName) };
}

test('a recording is known by its content', async () => {
  expect(await uploadAudio(editor, MUSIC, 'wrongly named.wav')).toMatchObject({
    seconds: 22,
    size: MUSIC.length,
    url: expect.stringContaining('.mp3?'),
  });
  expect(await uploadAudio(editor, readFileSync('tests/fixtures/tone.m4a'))).toMatchObject({
    seconds: 2,
    url: expect.stringContaining('.m4a?'),
  });
  for (const bytes of ['', '<html>'.repeat(999), readFileSync('client/public/art/hero/sunday.mp4')]) {
    expect(await editor.problem(AUDIO_UPLOAD, { file: new File([bytes], 'a.mp3') })).toMatchObject({
      code: 'NOT_AUDIO',
      params: { name: 'a.mp3' },
    });
  }
});

test('a published recording answers HEAD and byte ranges', async () => {
  const { slug } = await addSermon(editor, { audioId: (await uploadAudio(editor)).id });
  const { url } = (
    await site.guest().query('query ($slug: String!) { sermon(slug: $slug) { audio { url } } }', { slug })
  ).audio;
  expect(Object.fromEntries((await get(url, { method: 'HEAD' })).headers)).toMatchObject({
    'content-type': 'audio/mpeg',
    'content-length': String(MUSIC.length),
    'accept-ranges': 'bytes',
  });
  for (const [range, bytes] of Object.entries({
    '100-199': MUSIC.subarray(100, 200),
    '-50': MUSIC.subarray(-50),
    '0-': MUSIC,
  })) {
    const response = await get(url, { headers: { range: `bytes=${range}` } });
    expect([response.status, bytes.equals(Buffer.from(await response.arrayBuffer()))]).toEqual([206, true]);
  }
  expect((await get(url, { headers: { range: 'bytes=9999999-' } })).status).toBe(416);
});

test("a draft's recording opens only through its editor's link, and goes with the sermon", async () => {
  const audio = await uploadAudio(editor);
  const { id } = await addSermon(editor, { audioId: audio.id, publishing: { status: 'draft' } });
  const open = `/media/sermons/${audio.id}.mp3`;
  const otherPass = (await uploadAudio(editor)).url.split('?')[1];
  const closed = [open, audio.url.split('?')[0], audio.url.replace(/\?.*/, `?${otherPass}`)];
  expect(await Promise.all([audio.url, ...closed].map(statusOf))).toEqual([200, 404, 404, 404]);
  await editor.mutate(SERMON_UPDATE, { id, input: { publishing: { status: 'published' } } });
  travel({ hours: 4 });
  expect([await statusOf(open), await statusOf(audio.url)]).toEqual([200, 404]);
  travel({ hours: -4 });
  await editor.mutate(mutation('sermonDelete', { id: 'ID!' }), { id });
  await site.sql("UPDATE graphile_worker._private_jobs SET run_at = run_at - interval '1 minute'");
  await site.runJobs();
  expect(await site.services.storage.open(`audio/${audio.id}/audio.mp3`)).toBeUndefined();
});

test("each language's podcast has what Apple requires, and only its own published recordings", async () => {
  await site.sql('DELETE FROM sermon');
  const title = 'Q&A; <Faith> &amp; "doubt"';
  const withAudio = async (input) => addSermon(editor, { audioId: (await uploadAudio(editor)).id, ...input });
  const first = await withAudio({ title: { en: title }, summary: { en: '<b>1 < 2</b>\uFFFF' }, day: '2020-07-05' });
  await withAudio({ title: { es: 'Oración' }, spokenLanguage: 'es' });
  await withAudio({ title: { en: 'Both', es: 'Ambos' }, spokenLanguage: 'both', day: '2019-01-06' });
  await withAudio({ title: { en: 'Draft' }, publishing: { status: 'draft' } });
  await addSermon(editor, { title: { en: 'Video only' }, videoUrl: VIDEO });

  const english = await channelAt('/podcast.xml', { headers: { 'accept-language': 'es' } });
  const spanish = await channelAt('/podcast.xml?lng=es');
  expect(english.items.map((item) => item.title.text)).toEqual([title, 'Both']);
  expect(spanish.items.map((item) => item.title.text)).toEqual(['Oración', 'Ambos']);
  expect([spanish.title.text, spanish.language.text]).toEqual(['Sermones de First Faith', 'es-us']);
  expect(english).toMatchObject({
    rss: { attributes: { version: '2.0', 'xmlns:itunes': 'http://www.itunes.com/dtds/podcast-1.0.dtd' } },
    description: { text: expect.stringContaining('First Faith') },
    language: { text: 'en-us' },
    'itunes:category': { attributes: { text: 'Religion & Spirituality' } },
    'itunes:explicit': { text: 'false' },
  });
  const [episode] = english.items;
  expect(episode).toMatchObject({
    guid: { text: `${first.id}-en` },
    description: { text: '<p>&lt;b&gt;1 &lt; 2&lt;/b&gt;</p>' },
    pubDate: { text: 'Sun, 05 Jul 2020 19:00:00 GMT' },
    enclosure: { attributes: { type: 'audio/mpeg', length: String(MUSIC.length) } },
    'itunes:duration': { text: '22' },
  });
  expect(await statusOf(episode.enclosure.attributes.url)).toBe(200);
});

test("the podcast's artwork is a 1,400-pixel square without transparency, from the logo once there is one", async () => {
  async function artwork() {
    const { href } = (await channelAt('/podcast.xml'))['itunes:image'].attributes;
    return sharp(Buffer.from(await (await get(href)).arrayBuffer())).metadata();
  }
  const square = { width: 1400, height: 1400, channels: 3 };
  expect(await artwork()).toMatchObject({ ...square, format: 'jpeg' });
  const file = new File([readFileSync('client/public/icons/icon-512.png')], 'logo.png');
  const { image } = await editor.mutate(mutation('imageUpload', { file: 'Upload!' }, 'image { id }'), { file });
  await site.sql('UPDATE church SET logo_id = $1', [image.id]);
  expect(await artwork()).toMatchObject({ ...square, format: 'png' });
});
