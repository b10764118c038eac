import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { BANNER, LEADER, UPDATE_CHURCH, UPDATE_TEXT } from '../../support/content.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [admin, editor, moderator] = [await site.as('admin'), await site.as('editor'), await site.as('moderator')];
const CONFIRM = mutation('translationConfirm', { id: 'ID!' });
const gaps = async (caller = editor) =>
  (await caller.query('{ translationGaps { nodes { id kind name field language isMissing adminPath } } }')).nodes;

test('a text is listed while a language is missing or left behind, until it is written or confirmed', async () => {
  expect(await gaps(admin)).toEqual([]);
  const { id } = (await editor.mutate(LEADER.create, { input: { name: 'Ana', title: { es: 'Pastora' } } })).leader;
  const retitle = (en, es) => editor.mutate(LEADER.update, { id, input: { title: { en, es } } });
  const [missing] = await gaps();
  expect(missing).toMatchObject({
    kind: 'Leader',
    name: 'Ana',
    field: 'Role',
    language: 'en',
    isMissing: true,
    adminPath: `/admin/content/leaders?edit=${id}`,
  });
  expect(await editor.problem(CONFIRM, { id: missing.id })).toMatchObject({ code: 'TRANSLATION_MISSING' });
  await retitle('Pastor', 'Pastora');
  expect(await gaps()).toEqual([]);

  await retitle('Pastr', 'Pastora');
  const [seen] = await gaps();
  expect(seen).toMatchObject({ language: 'es', isMissing: false });
  await retitle('Lead Pastor', 'Pastora');
  expect(await editor.problem(CONFIRM, { id: seen.id })).toMatchObject({ code: 'TRANSLATION_CHANGED' });
  await editor.mutate(CONFIRM, { id: (await gaps())[0].id });
  expect(await gaps()).toEqual([]);
});

test("the first edit of a page text leaves the starting wording's other language behind, through a draft too", async () => {
  const text = { en: 'Come and see', es: 'Escuche. Comprenda. Viva.' };
  for (const status of ['draft', 'published']) {
    await editor.mutate(UPDATE_TEXT, { key: 'home.headline', input: { text, publishing: { status } } });
    expect(await gaps(editor.with({ language: 'es' }))).toMatchObject([{ name: 'Inicio: Titular', language: 'es' }]);
  }
  await editor.mutate(UPDATE_TEXT, { key: 'home.headline', input: { text: { ...text, es: 'Venga y vea' } } });
  expect(await gaps()).toEqual([]);
});

test('each person sees and confirms only what their scopes can edit', async () => {
  const [{ id, names }] = (await admin.query('{ church { serviceTimes { id names { es } } } }')).serviceTimes;
  await admin.mutate(UPDATE_CHURCH, {
    input: { serviceTimes: [{ id, name: { en: 'School', es: names.es }, weekday: 0, time: '9:00', isMain: true }] },
  });
  const [gap] = await gaps(admin);
  expect(gap).toMatchObject({ kind: 'Service time', adminPath: '/admin/settings' });
  for (const caller of [editor, moderator]) {
    expect(await gaps(caller)).toEqual([]);
    await caller.problem(CONFIRM, { id: gap.id });
  }
  await admin.mutate(CONFIRM, { id: gap.id });
});

test('the list pages both ways, and leaves out a banner that has ended', async () => {
  for (const lastDay of ['2020-01-01', '2090-01-01', '2090-01-02', '2090-01-03']) {
    await editor.mutate(BANNER.create, { input: { message: { en: lastDay }, firstDay: '2020-01-01', lastDay } });
  }
  const query =
    'query ($after: String, $before: String) { translationGaps(first: 2, after: $after, before: $before) { totalCount nodes { name } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }';
  const first = await editor.query(query);
  const second = await editor.query(query, { after: first.pageInfo.endCursor });
  expect([...first.nodes, ...second.nodes].map(({ name }) => name).sort()).toEqual([
    '2090-01-01',
    '2090-01-02',
    '2090-01-03',
  ]);
  expect(second).toMatchObject({ totalCount: 3, pageInfo: { hasNextPage: false, hasPreviousPage: true } });
  expect(await editor.query(query, { before: second.pageInfo.startCursor })).toEqual(first);
});
