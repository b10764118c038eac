import { describe, expect, test } from 'vitest';
import { setClock } from '../../support/clock.ts';
import { BANNER, integrator, LEADER, PHOTO, SLIDE, UPLOAD_IMAGE } from '../../support/content.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const editor = await integrator(site, 'admin:content');
const ids = async (list) => (await site.guest().query(`{ ${list} { id } }`)).map(({ id }) => id);
const title = { en: 'Harvest', es: 'Cosecha' };

describe.each([
  { name: 'leader', list: 'leaders', ...LEADER, input: { title } },
  { name: 'heroSlide', list: 'heroSlides', ...SLIDE, input: { title } },
  {
    name: 'banner',
    list: 'banners',
    ...BANNER,
    input: { message: title, firstDay: '2037-01-01', lastDay: '2037-12-31' },
  },
  { name: 'photo', list: 'gallery', ...PHOTO, input: { title } },
])('a $name', ({ name, list, create, update, input }) => {
  const add = async (publishing?) =>
    (
      await editor.mutate(create, {
        input: { ...input, publishing },
        ...(name === 'photo' && { file: await picture('a.png') }),
      })
    )[name];

  test("is hidden as a draft and until its time on the church's clock, and keeps that time when edited", async () => {
    setClock('2037-06-01T00:00:00Z');
    const { id, status } = await add({ status: 'draft' });
    expect(status).toBe('draft');
    expect(await ids(list)).not.toContain(id);
    const publish = async (publishing) => (await editor.mutate(update, { id, input: { publishing } }))[name];
    const publishAt = '2037-07-05T01:30:00.000Z';
    expect(await publish({ status: 'scheduled', day: '2037-07-04', time: '6:30 p. m.' })).toMatchObject({
      status: 'scheduled',
      publishAt,
    });
    setClock('2037-07-05T01:29:00Z');
    expect(await ids(list)).not.toContain(id);
    setClock('2037-07-05T01:30:01Z');
    expect(await ids(list)).toContain(id);
    expect(await publish({ status: 'published' })).toMatchObject({ status: 'published', publishAt });
  });

  test('refuses the second of two editors', async () => {
    const { id, version } = await add();
    await editor.mutate(update, { id, version, input });
    expect(await editor.problem(update, { id, version, input })).toMatchObject({ code: 'EDIT_CONFLICT' });
  });
});

test.each([
  ['adminLeaders', LEADER],
  ['adminHeroSlides', SLIDE],
])('%s can be put in order without disturbing an open edit', async (list, { move }) => {
  const rows = () => editor.query(`{ ${list} { id version } }`);
  const [first, second, third, ...rest] = await rows();
  await editor.mutate(move, { id: third.id, position: 0 });
  expect(await rows()).toEqual([third, first, second, ...rest]);
  expect(await editor.problem(move, { id: third.id, position: 99 })).toMatchObject({ code: 'OUT_OF_RANGE' });
});

test('a ninth announcement, and a leader without a role, are refused', async () => {
  const { length } = await editor.query('{ adminHeroSlides { id } }');
  for (let count = length; count < 8; count += 1) await editor.mutate(SLIDE.create, { input: { title } });
  expect(await editor.problem(SLIDE.create, { input: { title } })).toMatchObject({
    code: 'TOO_MANY',
    params: { limit: 8 },
  });
  expect(await editor.problem(LEADER.create, { input: { name: 'Ana' } })).toMatchObject({
    code: 'REQUIRED',
    field: 'title.en',
  });
});

test('a portrait shows, and its files go with its leader', async () => {
  const { image } = await editor.mutate(UPLOAD_IMAGE, { file: await picture('ana.jpeg') });
  const { leader } = await editor.mutate(LEADER.create, { input: { name: 'Ana', title, portraitId: image.id } });
  expect((await site.guest().query('{ leaders { name portrait { url } } }')).at(-1)).toEqual({
    name: 'Ana',
    portrait: { url: image.url.split('?')[0] },
  });
  await editor.mutate(LEADER.remove, { id: leader.id });
  await site.runJobs();
  expect((await fetch(site.url + image.url)).status).toBe(404);
  expect(await editor.problem(LEADER.create, { input: { title, portraitId: image.id } })).toMatchObject({
    code: 'UPLOAD_EXPIRED',
  });
});

test("a banner shows from midnight to midnight in the church's zone", async () => {
  const { banner } = await editor.mutate(BANNER.create, {
    input: { message: title, firstDay: '2038-11-06', lastDay: '2038-11-07' },
  });
  const seen = [];
  for (const instant of ['06T06:59', '06T07:00', '08T07:59', '08T08:00']) {
    setClock(`2038-11-${instant}:00Z`);
    seen.push((await ids('banners')).includes(banner.id));
  }
  expect(seen).toEqual([false, true, true, false]);
  expect(await editor.problem(BANNER.update, { id: banner.id, input: { lastDay: '2038-11-05' } })).toMatchObject({
    code: 'BANNER_ENDS_BEFORE_START',
    field: 'lastDay',
  });
});

test("a banner's link is a page of the site or a web address, and nothing else", async () => {
  const create = BANNER.create.replace('id version', 'link');
  const stored = async (link) => {
    const { banner, userErrors } = await editor.query(create, {
      input: { message: title, link, firstDay: '2020-01-01', lastDay: '2020-01-01' },
    });
    return banner?.link ?? userErrors[0].code;
  };
  expect(await stored('/events?month=3')).toBe('/events?month=3');
  expect(await stored(`${site.url}/give`)).toBe('/give');
  expect(await stored('example.org/a')).toBe('https://example.org/a');
  expect(await stored('javascript:alert(1)')).toBe('INVALID_LINK');
});
