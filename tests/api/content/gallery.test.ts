import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
await (await site.as('admin')).mutate(mutation('samplesRemove'));
await site.runJobs();
const editor = await site.as('editor');
const UPLOAD = mutation(
  'photoUpload',
  { file: 'Upload!', input: 'PhotoInput' },
  'photo { id image { url srcSet width height } }',
);
const UPDATE = mutation('photoUpdate', { id: 'ID!', input: 'PhotoInput!' });
const NEWEST = '{ gallery(limit: 1) { id title description imageUrl eventDate createdAt category } }';

const download = async (path) => Buffer.from(await (await fetch(site.url + path)).arrayBuffer());

const asPhoneHeldUpright = (image) =>
  image.withMetadata({ orientation: 6 }).withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '36/1 44/1 0/1' } });

test.each([
  ['JPEG', () => picture('IMG_1.jpeg', { adjust: asPhoneHeldUpright })],
  ['WebP', () => picture('IMG_2.webp', { adjust: asPhoneHeldUpright })],
  ['PNG', () => picture('IMG_3.png', { adjust: asPhoneHeldUpright })],
  ['HEIC', () => new File([readFileSync('tests/fixtures/sideways.heic')], 'IMG_4.HEIC')],
])('a sideways %s comes out upright, with no location', async (_, make) => {
  const file = await make();
  expect((await sharp(await file.arrayBuffer()).metadata()).exif).toBeDefined();
  const { image } = (await editor.mutate(UPLOAD, { file })).photo;
  expect(image).toMatchObject({ width: 400, height: 800 });

  const stored = sharp(await download(image.url));
  const { exif, xmp, format } = await stored.metadata();
  expect({ exif, xmp, format }).toEqual({ format: 'webp' });
  const [red, , blue] = await stored.extract({ left: 200, top: 100, width: 1, height: 1 }).raw().toBuffer();
  expect(red - blue).toBeGreaterThan(200);
});

test('a large photo is served in five sizes', async () => {
  const { image } = (await editor.mutate(UPLOAD, { file: await picture('big.jpeg', { width: 4000, height: 3000 }) }))
    .photo;
  const paths = image.srcSet.split(', ').map((entry) => entry.split(' ')[0]);
  const widths = await Promise.all(paths.map(async (path) => (await sharp(await download(path)).metadata()).width));
  expect(widths).toEqual([240, 480, 960, 1600, 2400]);
});

test.each([
  ['notas de José.jpg', 'not a picture', 'NOT_A_PICTURE'],
  ['empty.png', '', 'NOT_A_PICTURE'],
  ['drawing.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'NOT_A_PICTURE'],
  ['cut short.heic', readFileSync('tests/fixtures/sideways.heic').subarray(0, 700), 'NOT_A_PICTURE'],
  ['huge.jpg', Buffer.alloc(31 * 1024 * 1024), 'FILE_TOO_LARGE'],
])('%s is refused by name', async (name, content, code) => {
  const problem = await editor.problem(UPLOAD, { file: new File([content], name) });
  expect(problem).toMatchObject({ code, field: 'file', message: expect.stringContaining(`“${name}”`) });
});

test('a picture of too many pixels is refused before it is decoded', async () => {
  const bytes = Buffer.from(await (await picture('wide.jpeg')).arrayBuffer());
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  bytes.writeUInt32BE(20_000 * 0x10001, frame + 5);
  expect((await editor.problem(UPLOAD, { file: new File([bytes], 'wide.jpeg') })).code).toBe('TOO_MANY_PIXELS');
});

test('guests get each caption in their language, or the other when it is missing, and see edits at once', async () => {
  const input = {
    title: { en: 'Picnic', es: 'Día de campo' },
    description: { es: 'Bajo el roble' },
    category: 'fellowship',
    eventDate: '2027-01-01',
  };
  const { id, image } = (await editor.mutate(UPLOAD, { file: await picture('a.png'), input })).photo;
  const [english, spanish] = [site.guest(), site.guest().with({ language: 'es' })];
  expect(await english.query(NEWEST)).toEqual([
    {
      id,
      title: 'Picnic',
      description: 'Bajo el roble',
      category: 'fellowship',
      eventDate: '2027-01-01',
      imageUrl: site.url + image.url,
      createdAt: expect.any(String),
    },
  ]);
  expect((await spanish.query(NEWEST))[0].title).toBe('Día de campo');

  await editor.mutate(UPDATE, { id, input: { category: null } });
  expect((await english.query(NEWEST))[0]).toMatchObject({ title: 'Picnic', category: null });
  expect(await editor.problem(UPDATE, { id, input: { eventDate: '2027-02-30' } })).toMatchObject({
    code: 'INVALID_DAY',
    field: 'eventDate',
  });

  await editor.mutate(mutation('photoDelete', { id: 'ID!' }), { id });
  await site.runJobs();
  expect((await english.query(NEWEST))[0].id).not.toBe(id);
  expect(await site.services.storage.open(image.url.replace('/media/', ''))).toBeFalsy();
});

test('the gallery gives eight by default, newest first, and refuses a silly limit', async () => {
  const ids = [];
  for (let count = 0; count < 9; count += 1)
    ids.unshift((await editor.mutate(UPLOAD, { file: await picture('n.png', { width: 20, height: 20 }) })).photo.id);
  expect((await site.guest().query('{ gallery { id } }')).map(({ id }) => id)).toEqual(ids.slice(0, 8));
  for (const limit of [0, -1, 101])
    expect(await site.guest().refusal(`{ gallery(limit: ${limit}) { id } }`)).toBe('OUT_OF_RANGE');
});

test("a guest's upload is refused before it is read", async () => {
  expect(await site.guest().refusal(UPLOAD, { file: await picture('a.png') })).toBe('UNAUTHENTICATED');
});
