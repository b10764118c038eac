import { expect, test } from 'vitest';
import { runSeeds } from '#platform/database/seeds.ts';
import { mutation } from '../../support/caller.ts';
import { PHOTO, SLIDE, UPDATE_CHURCH } from '../../support/content.ts';
import { picture } from '../../support/pictures.ts';
import { startSite, WITHOUT_STRIPE } from '../../support/site.ts';

const site = await startSite();
const bare = await startSite({
  settings: {
    ...WITHOUT_STRIPE,
    SMTP_URL: '',
    SMTP_FROM: '',
    TWILIO_ACCOUNT_SID: '',
    TWILIO_AUTH_TOKEN: '',
    TWILIO_FROM: '',
    TWILIO_API_URL: '',
  },
});
const admin = await site.as('admin');
const SEND_TEST = mutation('testMessageSend', { channel: 'Channel!', to: 'String!' }, 'messageId');

const SAMPLES = '{ samples { label count } }';
const sampleTotal = (sets) => sets.reduce((sum, { count }) => sum + count, 0);

async function left(caller) {
  return Object.fromEntries(
    (await caller.query('{ setupSteps { topic remaining } }')).map(({ topic, remaining }) => [topic, remaining]),
  );
}

async function outcome(where, channel, to) {
  const caller = await where.as('admin');
  const { messageId: id } = await caller.mutate(SEND_TEST, { channel, to });
  await where.runJobs();
  return caller.query('query ($id: ID!) { testMessage(id: $id) { status explanation } }', { id });
}

test('the set-up list follows the site, and each role sees only its own steps', async () => {
  expect(await left(await bare.as('admin'))).toMatchObject({
    details: 6,
    leaders: 2,
    email: 1,
    texts: 1,
    payments: 1,
    samples: sampleTotal(await admin.query(SAMPLES)),
  });
  await admin.mutate(UPDATE_CHURCH, {
    input: { street: '9 Elm St', city: 'Fresno', postalCode: '93701', facebookUrl: null, youtubeUrl: null },
  });
  expect(await left(admin)).toMatchObject({ details: 1, email: 0, texts: 0 });
  expect(await left(await site.as('editor'))).toEqual({ leaders: 2, bible: 2 });
  expect(await left(await site.as('moderator'))).toEqual({});
});

test('twelve sample photos are marked, and dated in the last two months', async () => {
  const photos = await site.guest().query('{ gallery(limit: 100) { isSample eventDate } }');
  const isRecent = ({ eventDate }) =>
    Date.parse(eventDate) < Date.now() && Date.parse(eventDate) > Date.now() - 61 * 86_400_000;
  expect(photos.map((photo) => photo.isSample && isRecent(photo))).toEqual(Array(12).fill(true));
});

test('removing the samples spares what was added or rewritten, and they never come back', async () => {
  const [rewritten, resaved] = (await admin.query('{ adminPhotos { nodes { id title { en es } image { url } } } }'))
    .nodes;
  const [slide, moved] = await admin.query('{ adminHeroSlides { id } }');
  await admin.mutate(PHOTO.update, { id: rewritten.id, input: { title: { ...rewritten.title, en: 'Our vigil' } } });
  await admin.mutate(PHOTO.update, {
    id: resaved.id,
    input: { title: resaved.title, publishing: { status: 'draft' } },
  });
  await admin.mutate(SLIDE.update, { id: slide.id, input: { detail: { en: 'At ten' } } });
  await admin.mutate(SLIDE.move, { id: moved.id, position: 0 });
  const { photo } = await admin.mutate(PHOTO.create, { file: await picture('real.png') });
  const sets = await admin.query(SAMPLES);
  expect(Object.fromEntries(sets.map(({ label, count }) => [label, count]))).toMatchObject({
    Photos: 11,
    'Home page announcements': 3,
    Events: expect.any(Number),
    Sermons: expect.any(Number),
    'Study guides': expect.any(Number),
    'Store products': 6,
  });

  expect(await admin.mutate(mutation('samplesRemove', {}, 'removed'))).toMatchObject({ removed: sampleTotal(sets) });
  await site.runJobs();
  await runSeeds(site.ctx());
  expect((await admin.query('{ adminPhotos { nodes { id } } }')).nodes).toEqual([
    { id: photo.id },
    { id: rewritten.id },
  ]);
  expect(await site.guest().query('{ heroSlides { id isSample } }')).toEqual([{ id: slide.id, isSample: false }]);
  expect([
    (await fetch(site.url + rewritten.image.url)).status,
    (await fetch(site.url + resaved.image.url)).status,
  ]).toEqual([200, 404]);
  expect(await left(admin)).toMatchObject({ samples: 0, leaders: 2 });
});

test('a test message that went is reported as sent', async () => {
  expect(await outcome(site, 'email', 'Ana@Example.org')).toEqual({ status: 'sent', explanation: null });
  expect((await site.emailTo('ana@example.org')).subject).toBe('A test from your website');
  expect(await outcome(site, 'text', '(559) 555-0142')).toMatchObject({ status: 'sent' });
  expect((await site.textTo('+15595550142')).body).toBe('First Faith: This is a test from your website.');
});

test('one that the provider refuses is reported as failed', async () => {
  site.smtp.refusalFor = () => 451;
  expect(await outcome(site, 'email', 'ana@example.org')).toMatchObject({ status: 'failed' });
  site.twilio.refusalFor = () => ({ status: 400, code: 21614 });
  expect(await outcome(site, 'text', '559 555 0143')).toEqual({
    status: 'failed',
    explanation: expect.stringContaining('landline'),
  });
});

test('one with no provider is reported as printed', async () => {
  expect(await outcome(bare, 'email', 'ana@example.org')).toMatchObject({ status: 'printed' });
});

test('a test text needs a phone number', async () => {
  expect(await admin.problem(SEND_TEST, { channel: 'text', to: 'ana@example.org' })).toMatchObject({
    code: 'INVALID_PHONE',
    field: 'to',
  });
});

test("the logo is replaced and removed with its files, and the map's place is no link", async () => {
  const logo = async () => (await site.guest().query('{ church { logo { url width } } }')).logo;
  await admin.mutate(mutation('churchLogoUpload', { file: 'Upload!' }), {
    file: await picture('logo.png', { width: 300 }),
  });
  const { url, width } = await logo();
  expect(width).toBe(300);
  await admin.mutate(mutation('churchLogoRemove'));
  await site.runJobs();
  expect(await logo()).toBeNull();
  expect(await site.services.storage.open(url.replace('/media/', ''))).toBeFalsy();
  expect(await admin.problem(UPDATE_CHURCH, { input: { mapPlace: 'https://maps.example.org/x' } })).toMatchObject({
    code: 'MAP_PLACE_IS_LINK',
  });
});
