import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { preparedFilm } from '#server/modules/media/film-formats.ts';
import { fixture, SLIDE, UPLOAD_FILM, UPLOAD_IMAGE } from '../../support/content.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await site.as('editor');
const [mp4, webm] = [fixture('located.mp4'), fixture('green.webm')];
const upload = async (bytes, name) => (await editor.mutate(UPLOAD_FILM, { file: new File([bytes], name) })).film;
const get = (path, range?) => fetch(site.url + path, { headers: range ? { range } : {} });
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

test('a film is known by its content, and an MP4 loses its location', async () => {
  expect((await get((await upload(webm, 'wrong.mp4')).url)).headers.get('content-type')).toBe('video/webm');
  const response = await get((await upload(mp4, 'IMG_1')).url);
  expect(response.headers.get('content-type')).toBe('video/mp4');
  const served = await bytesOf(response);
  const hasLocation = (bytes) => bytes.includes('loci') || bytes.includes('36.7378');
  expect([hasLocation(mp4), hasLocation(served), served.length]).toEqual([true, false, mp4.length]);
});

test('byte ranges are served', async () => {
  const { url } = await upload(webm, 'a.webm');
  const size = webm.length;
  for (const [range, start, end] of [
    ['0-1', 0, 1],
    ['100-', 100, size - 1],
    ['-10', size - 10, size - 1],
  ]) {
    const response = await get(url, `bytes=${range}`);
    expect([response.status, response.headers.get('content-range')]).toEqual([206, `bytes ${start}-${end}/${size}`]);
    expect(await bytesOf(response)).toEqual(webm.subarray(start, end + 1));
  }
  expect((await get(url, `bytes=${size}-`)).status).toBe(416);
  expect(await bytesOf(await get(url, 'rubbish'))).toEqual(webm);
});

test.each([
  ['page.mp4', 'NOT_A_FILM', () => '<html><script></script></html>'],
  ['cut-short.mp4', 'NOT_A_FILM', () => mp4.subarray(0, -20)],
  // A long box whose length is zero, which a reader could go round for ever.
  ['endless.mp4', 'NOT_A_FILM', () => Buffer.concat([mp4, Buffer.from('\0\0\0\x01free'), Buffer.alloc(8)])],
  ['sound.mp4', 'NOT_A_FILM', () => fixture('sound-only.mp4')],
  ['photo.mp4', 'NOT_A_FILM', () => fixture('sideways.heic')],
  ['iphone.mp4', 'FILM_NOT_PLAYABLE', () => Buffer.from(mp4.toString('latin1').replaceAll('avc1', 'hvc1'), 'latin1')],
  ['long.mp4', 'FILE_TOO_LARGE', () => Buffer.alloc(50 * 1024 * 1024 + 1)],
])('%s is refused by name', async (name, code, bytes) => {
  expect(await editor.problem(UPLOAD_FILM, { file: new File([bytes()], name) })).toMatchObject({
    code,
    params: { name },
  });
});

test('a damaged film is taken or refused, and never breaks the check', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 30 });
  const check = async (film, changes) => {
    const bytes = Buffer.from(film);
    for (const [place, value] of changes) bytes[place % bytes.length] = value;
    try {
      return (await preparedFilm({ name: 'a', bytes })).bytes.length === film.length;
    } catch (error) {
      return error instanceof UserError;
    }
  };
  await fc.assert(fc.property(fc.constantFrom(mp4, webm), damage, check), { seed: 3, numRuns: 500 });
});

test('an announcement needs a still for its film, and going back to a starter film removes both', async () => {
  const film = await upload(webm, 'a.webm');
  const title = { en: 'Ours' };
  expect(await editor.problem(SLIDE.create, { input: { title, ownFilm: { filmId: film.id } } })).toMatchObject({
    code: 'POSTER_REQUIRED',
  });
  const { image } = await editor.mutate(UPLOAD_IMAGE, { file: await picture('still.png') });
  const { heroSlide } = await editor.mutate(SLIDE.create, {
    input: { title, ownFilm: { filmId: film.id, posterId: image.id } },
  });
  const shown = async () => (await site.guest().query('{ heroSlides { filmUrl posterUrl } }')).at(-1);
  expect(await shown()).toEqual({ filmUrl: film.url.split('?')[0], posterUrl: image.url.split('?')[0] });
  await editor.mutate(SLIDE.update, { id: heroSlide.id, input: { ownFilm: null, starterFilm: 'study' } });
  expect(await shown()).toEqual({ filmUrl: '/art/hero/study.mp4', posterUrl: '/art/hero/study.webp' });
  await site.runJobs();
  expect([(await get(film.url)).status, (await get(image.url)).status]).toEqual([404, 404]);
});
