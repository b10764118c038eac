import { getNamedType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { siteSchema } from '#server/app/schema.ts';
import { addTinyBibles, CREATE_GUIDE, SAVE_ENTRY, UPDATE_GUIDE } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
await addTinyBibles(site);

const save = async (member, input) => (await member.mutate(SAVE_ENTRY, { input })).entry;
const listOf = async (member, args = 'first: 25') => {
  const fields = 'kind value excerpt passage { name path } guide { title }';
  return (await member.query(`{ viewer { studyEntries(${args}) { nodes { ${fields} } } } }`)).studyEntries.nodes;
};
const valuesOf = async (member, args?) => (await listOf(member, args)).map(({ value }) => value);
const NOTE = { kind: 'note', anchor: 'Ps.23.1', translation: 'KJV' };

test("a bookmark reopens its translation at that translation's number", async () => {
  const rosa = (await site.as('member')).with({ language: 'es' });
  const bookmark = { kind: 'bookmark', anchor: 'Jonah.1.17', translation: 'RV1909', value: 'on' };
  await Promise.all([save(rosa, bookmark), save(rosa, bookmark)]);
  expect(await listOf(rosa)).toMatchObject([
    { excerpt: 'Barco 17.', passage: { name: 'Jonás 2:1', path: '/study?passage=Jonah.2.1&bible=RV1909' } },
  ]);
  expect(await save(rosa, { ...bookmark, value: '' })).toMatchObject({ value: '', version: 3 });
  expect(await listOf(rosa)).toEqual([]);
});

test('a note is kept exactly as typed, and two devices lose nothing', async () => {
  const phone = await site.as('member');
  const tablet = await site.signIn(phone.account.email);
  const start = ' First <b>thought</b> ';
  expect((await save(phone, { ...NOTE, value: start, replaces: '' })).value).toBe(start);
  await Promise.all([
    save(phone, { ...NOTE, value: `${start}\nOn the phone`, replaces: start }),
    save(tablet, { ...NOTE, value: `${start}\nOn the tablet`, replaces: start }),
  ]);
  const [value] = await valuesOf(phone);
  expect(value.split('\n').sort()).toEqual([start, 'On the phone', 'On the tablet']);
  expect((await save(tablet, { ...NOTE, value: 'Shorter', replaces: value })).value).toBe('Shorter');
});

test('bad input is refused, and what was there stays', async () => {
  const member = await site.as('member');
  await save(member, { ...NOTE, value: 'Kept' });
  for (const [input, code] of [
    [{ ...NOTE, value: 'a'.repeat(20_001) }, 'TOO_LONG'],
    [{ ...NOTE, anchor: 'Ps.151.1', value: 'a' }, 'INVALID_PASSAGE'],
    [{ ...NOTE, kind: 'highlight', value: 'url(x)' }, 'INVALID_HIGHLIGHT'],
    [{ ...NOTE, kind: 'answer', value: 'a' }, 'NOT_FOUND'],
  ])
    expect(await member.problem(SAVE_ENTRY, { input })).toMatchObject({ code });
  expect(await valuesOf(member)).toEqual(['Kept']);
});

test('the notebook is searched by words, verse or reference, and exported whole', async () => {
  const member = await site.as('member');
  await save(member, { ...NOTE, value: 'Oración por Íñigo' });
  await save(member, { kind: 'highlight', anchor: 'John.1.2', translation: 'KJV', value: 'green' });
  expect(await valuesOf(member, 'search: "inigo ORACION"')).toEqual(['Oración por Íñigo']);
  expect(await valuesOf(member, 'search: "Salmo 23"')).toEqual(['Oración por Íñigo']);
  expect(await valuesOf(member, 'search: "gospel"')).toEqual(['green']);
  expect(await valuesOf(member, 'kind: highlight')).toEqual(['green']);

  const { studyEntriesText, dataExport } = await member.query('{ viewer { studyEntriesText dataExport } }');
  expect(studyEntriesText.replace(/ · [\d-]{10}/g, '')).toBe(
    'HIGHLIGHTS\n\nJohn 1:2 · KJV\n> Gospel 2.\n\n\nNOTES\n\nPsalm 23:1 · KJV\n' +
      '> The LORD is my shepherd; I shall not want.\nOración por Íñigo\n',
  );
  expect(JSON.stringify(dataExport)).toContain('Oración por Íñigo');
});

test('an answer follows its question, and outlives the guide', async () => {
  const [pastor, member] = [await site.as('pastor'), await site.as('member')];
  const [first, second] = ['First?', 'Second?'].map((en) => ({ text: { en } }));
  const input = { title: { en: 'Hope' }, day: '2030-01-02', passage: 'Ps 23', questions: [first, second] };
  const { guide } = await pastor.mutate(CREATE_GUIDE, { input });
  const anchor = guide.questions[1].id;
  await save(member, { kind: 'answer', anchor, value: 'Because.' });

  await pastor.mutate(UPDATE_GUIDE, {
    id: guide.id,
    input: { questions: [{ id: anchor, text: { en: 'Now first?' } }] },
  });
  expect((await member.query(`{ studyGuide(id: "${guide.id}") { questions { id } } }`)).questions).toEqual([
    { id: anchor },
  ]);
  expect(await listOf(member)).toMatchObject([{ value: 'Because.', guide: { title: 'Hope' } }]);

  await pastor.mutate(mutation('studyGuideDelete', { id: 'ID!' }), { id: guide.id });
  await save(member, { kind: 'answer', anchor, value: 'Because. Sent late.', replaces: 'Because.' });
  expect(await listOf(member)).toMatchObject([{ value: 'Because. Sent late.', excerpt: 'Second?', guide: null }]);
});

test("an answer tells nothing of a draft's question", async () => {
  const [pastor, member] = [await site.as('pastor'), await site.as('member')];
  const draft = { questions: [{ text: { en: 'Secret?' } }], publishing: { status: 'draft' } };
  const { guide } = await pastor.mutate(CREATE_GUIDE, {
    input: { title: { en: 'Draft' }, day: '2030-01-02', passage: 'Ps 23', ...draft },
  });
  await save(member, { kind: 'answer', anchor: guide.questions[0].id, value: 'Hm' });
  expect(await listOf(member)).toMatchObject([{ excerpt: '', guide: null }]);
});

test('no one else reaches an entry, and it goes with the account', async () => {
  const rosa = await site.as('member');
  await save(rosa, { ...NOTE, value: 'A zebra' });
  for (const other of [await site.as('member'), await site.as('admin')]) {
    expect(await valuesOf(other, 'search: "zebra"')).toEqual([]);
    const all = '{ viewer { studyEntriesAt(anchors: ["Ps.23.1"]) { value } studyEntriesText dataExport } }';
    expect(JSON.stringify(await other.query(all))).not.toContain('zebra');
    expect((await save(other, { ...NOTE, value: 'Mine', replaces: '' })).value).toBe('Mine');
  }
  expect(await valuesOf(rosa)).toEqual(['A zebra']);
  expect(await site.sql(`SELECT FROM audit_entry WHERE action = 'studyEntrySave'`)).toEqual([]);

  await rosa.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  expect(await site.sql('SELECT FROM study_entry WHERE account_id = $1', [rosa.account.id])).toEqual([]);
});

test("the schema's only ways to an entry or to progress are the caller's own", () => {
  const ways = Object.values(siteSchema().getTypeMap())
    .filter(isObjectType)
    .flatMap((type) => Object.values(type.getFields()).map((field) => [type, field]))
    .filter(([, field]) => /^(StudyEntry(?!Kind)|ReadingProgress)/.test(getNamedType(field.type).name))
    .map(([type, field]) => `${type.name}.${field.name}`);
  expect(ways.sort()).toEqual([
    'Mutation.studyEntrySave',
    'StudyEntryConnection.nodes',
    'StudyEntryPayload.entry',
    'Viewer.readingProgress',
    'Viewer.studyEntries',
    'Viewer.studyEntriesAt',
  ]);
});
