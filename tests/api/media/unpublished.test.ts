import { expect, test } from 'vitest';
import { CREATE_GUIDE, PDF, UPDATE_GUIDE } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { fixture, integrator, LEADER, PHOTO, SLIDE, UPLOAD_FILM, UPLOAD_IMAGE } from '../../support/content.ts';
import { addEvent, EVENT_UPDATE } from '../../support/events.ts';
import { addGroup, GROUP } from '../../support/groups.ts';
import { picture } from '../../support/pictures.ts';
import { addSermon, SERMON_UPDATE } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, PRODUCT_UPDATE } from '../../support/store.ts';

const site = await startSite();
const staff = await integrator(site, 'admin:*');
const file = await picture('a.png', { width: 8, height: 8 });

const plain = ({ url }) => url.split('?')[0];
const opens = async (path) => (await fetch(site.url + path, { method: 'HEAD' })).ok;
const [title, DRAFT] = [{ en: 'Picnic' }, { publishing: { status: 'draft' } }];

const newImage = async () => (await staff.mutate(UPLOAD_IMAGE, { file })).image;
const newFilm = async () => (await staff.mutate(UPLOAD_FILM, { file: new File([fixture('green.webm')], 'a') })).film;
const DOCUMENT_UPLOAD = mutation('documentUpload', { file: 'Upload!' }, 'document { id url }');
const newDocument = async () => (await staff.mutate(DOCUMENT_UPLOAD, { file: new File([PDF], 'a') })).document;

const create = async (operation, input) => Object.values(await staff.mutate(operation, { input })).find(({ id }) => id);
const slide = (filmId, posterId) => create(SLIDE.create, { title, ownFilm: { filmId, posterId } });
const guide = (input) => create(CREATE_GUIDE, { title, day: '2020-03-15', passage: 'John 3', ...input });

/** For each: the kind of file, how to show it in public, and the change that takes it off the site. */
const SHOWN_BY = {
  "a leader's portrait": [newImage, (portraitId) => create(LEADER.create, { title, portraitId }), LEADER.update],
  "an announcement's film": [newFilm, async (id) => slide(id, (await newImage()).id), SLIDE.update],
  "an announcement's still": [newImage, async (id) => slide((await newFilm()).id, id), SLIDE.update],
  "an event's picture": [
    newImage,
    (imageId) => addEvent(staff, { day: '2037-06-05', startTime: '18:00' }, { imageId }),
    EVENT_UPDATE,
  ],
  "a sermon's picture": [newImage, (imageId) => addSermon(staff, { imageId }), SERMON_UPDATE],
  "a guide's picture": [newImage, (imageId) => guide({ imageId }), UPDATE_GUIDE],
  'an English handout': [newDocument, (englishHandoutId) => guide({ englishHandoutId }), UPDATE_GUIDE],
  'a Spanish handout': [newDocument, (spanishHandoutId) => guide({ spanishHandoutId }), UPDATE_GUIDE],
  "a product's picture": [newImage, (id) => addProduct(staff, { pictureIds: [id] }), PRODUCT_UPDATE],
  "a group's picture": [newImage, (imageId) => addGroup(staff, { imageId }), GROUP.update, { admission: 'private' }],
};

test.each(Object.keys(SHOWN_BY))('%s opens by its plain address only while it is public', async (name) => {
  const [upload, show, update, input = DRAFT] = SHOWN_BY[name];
  const stored = await upload();
  expect(await opens(plain(stored))).toBe(false);
  const { id } = await show(stored.id);
  const { status, headers } = await fetch(site.url + plain(stored), { method: 'HEAD' });
  expect([status, headers.get('cache-control')]).toEqual([200, 'public, max-age=1800, must-revalidate']);
  const askAgain = () => fetch(site.url + plain(stored), { headers: { 'if-none-match': headers.get('etag') } });
  const confirmed = await askAgain();
  expect([confirmed.status, confirmed.headers.get('cache-control')]).toEqual([304, headers.get('cache-control')]);
  await staff.mutate(update, { id, input });
  expect([await opens(plain(stored)), await opens(stored.url)]).toEqual([false, true]);
  expect((await askAgain()).status).toBeGreaterThan(400);
});

test("a browser's copy ends when the link that opened it does", async () => {
  const { url } = await newImage();
  const end = Number(/pass=(\d+)/.exec(url)[1]);
  travel({ minutes: Math.floor((end - Date.now()) / 60_000) - 5 });
  const caching = (await fetch(site.url + url, { method: 'HEAD' })).headers.get('cache-control');
  expect(Number(/^private, max-age=(\d+), must-revalidate$/.exec(caching)[1])).toBeLessThanOrEqual(6 * 60);
});

test.each([
  '/',
  '/gallery',
  '/events.ics',
  '/podcast.xml',
  '/podcast-art/a.png',
  '/sitemap.xml',
  '/manifest.webmanifest',
  '/app-icons/icon-192.png',
  '/media/documents/none',
])('no cache may show %s for more than half an hour without asking', async (path) => {
  const caching = (await fetch(site.url + path, { redirect: 'manual' })).headers.get('cache-control');
  expect(caching).toMatch(/^(no-cache|public, max-age=(300|1800), must-revalidate)$/);
});

test("a scheduled photo opens when its time comes, and until then by an editor's link, which expires", async () => {
  const publishing = { status: 'scheduled', day: `${new Date().getFullYear() + 2}-01-01`, time: '09:00' };
  const { id } = (await staff.mutate(PHOTO.create, { file, input: { publishing } })).photo;
  const read = async () => (await staff.query(`{ adminPhoto(id: "${id}") { image { url srcSet } } }`)).image;
  const image = await read();
  expect(image.srcSet).toContain(image.url);
  expect((await fetch(site.url + image.url)).headers.get('cache-control')).toMatch(/^private/);
  const othersSignature = (await newImage()).url.split('?')[1];
  expect(await opens(`${plain(image)}?${othersSignature}`)).toBe(false);
  travel({ hours: 1 });
  expect([await opens(image.url), await opens(plain(image))]).toEqual([false, false]);
  travel({ days: 800 });
  expect([(await read()).url, await opens(plain(image))]).toEqual([plain(image), true]);
});

test("the logo is public, and a member's photo is not, though their own download holds it", async () => {
  await staff.mutate(mutation('churchLogoUpload', { file: 'Upload!' }), { file: await picture('logo.png') });
  expect(await opens(plain((await site.guest().query('{ church { logo { url } } }')).logo))).toBe(true);

  const member = await site.as('member');
  const { viewer } = await member.mutate(mutation('profilePhotoSet', { file: 'Upload' }, 'viewer { photo { url } }'), {
    file,
  });
  expect([await opens(viewer.photo.url), await opens(plain(viewer.photo))]).toEqual([true, false]);
  const photo = Buffer.from(await (await fetch(site.url + viewer.photo.url)).arrayBuffer());
  expect(JSON.stringify(await member.query('{ viewer { dataExport } }'))).toContain(
    `data:image/webp;base64,${photo.toString('base64')}`,
  );
});
