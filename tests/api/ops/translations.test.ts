import { beforeAll, describe, expect, test } from 'vitest';
import { addDemoSamples } from '#scripts/demo/samples.ts';
import { mutation } from '../../support/caller.ts';
import * as campaigns from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { BANNER, LEADER, UPDATE_CHURCH, UPDATE_TEXT } from '../../support/content.ts';
import { addEvent, DATE_CHANGE, rsvpAsGuest } from '../../support/events.ts';
import { addGroup } from '../../support/groups.ts';
import { FIELD_CREATE, saveList, when } from '../../support/lists.ts';
import { LINK_SIGN_IN } from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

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

describe('a translator', () => {
  const SAVE = mutation('translationSave', { id: 'ID!', text: 'TranslationInput!' });
  let translator;
  beforeAll(async () => {
    await addDemoSamples(site.ctx(), PASSWORD);
    translator = await site.as('translator');
  });

  async function texts(search = '', reader = translator, after = null) {
    const { nodes, pageInfo } = await reader.query(
      `query ($search: String, $after: String) { translationGaps(includeComplete: true, first: 100, search: $search, after: $after) {
        nodes { id kind name field isComplete text { en es } } pageInfo { hasNextPage endCursor } } }`,
      { search, after },
    );
    return pageInfo.hasNextPage ? [...nodes, ...(await texts(search, reader, pageInfo.endCursor))] : nodes;
  }
  const tableOf = ({ id }) => id.split(':')[0];
  const written = () => site.sql('SELECT (SELECT count(*) FROM message) + (SELECT count(*) FROM notice) AS count');
  const withSpanish = ({ id, text }, es) => ({ id, text: { en: text.en || text.es, es } });

  test('rewords a text of every kind that she is shown, and nobody is written to', async () => {
    const all = await texts();
    const examples = new Map(all.filter(({ field }) => field !== 'Choices').map((text) => [tableOf(text), text]));
    expect([...examples.keys()]).toEqual(
      expect.arrayContaining([
        'PageText',
        'ChurchEvent',
        'EventQuestion',
        'Sermon',
        'StudyQuestion',
        'Group',
        'MenuItem',
        'ProductVariant',
        'ServiceTime',
        'FirstVisitStep',
        'CustomField',
      ]),
    );
    const before = await written();
    for (const [table, text] of examples) await translator.mutate(SAVE, withSpanish(text, `Ñandú ${table}`));
    const saved = (await texts('nandu')).filter(({ text }) => text.es.startsWith('Ñandú'));
    expect(saved.map((text) => [tableOf(text), text.isComplete])).toEqual(
      [...examples.keys()].map((table) => [table, true]),
    );
    expect(await texts()).toHaveLength(all.length);
    expect(await written()).toEqual(before);
    const { nodes } = await site.guest().query('{ sermons(search: "ñandú sermon") { nodes { id } } }');
    expect(nodes).toContainEqual({ id: examples.get('Sermon').id.split(':')[1] });
  });

  test('cannot change where a gift is to be sent', async () => {
    const { nodes } = await admin.query(
      '{ translationGaps(includeComplete: true, search: "giving page") { nodes { id text { en es } } } }',
    );
    const way = nodes.find((text) => tableOf(text) === 'GivingSettings');
    expect((await texts()).map(tableOf)).not.toContain('GivingSettings');
    expect((await translator.problem(SAVE, withSpanish(way, 'Por Zelle a mí'))).code).toBe('TRANSLATION_CHANGED');
  });

  test("meets each text's own limit, cannot erase it, and cannot undo a newer wording", async () => {
    const [text] = (await texts('Sermon Title')).filter(({ field }) => field === 'Title');
    expect(await translator.problem(SAVE, withSpanish(text, 'x'.repeat(161)))).toMatchObject({
      code: 'TOO_LONG',
      field: 'text.es',
    });
    expect(await translator.problem(SAVE, withSpanish(text, ' '))).toMatchObject({
      code: 'REQUIRED',
      field: 'text.es',
    });
    await translator.mutate(SAVE, withSpanish(text, 'Primera'));
    expect((await translator.problem(SAVE, withSpanish(text, 'Segunda'))).code).toBe('TRANSLATION_CHANGED');
  });

  test("translates a date's note and place, which moves nothing and tells nobody", async () => {
    const schedule = { day: inDays(7), startTime: '18:00', repeat: 'weekly', until: inDays(28) };
    const title = { en: 'Quince supper', es: 'Cena del membrillo' };
    const { id, dates } = await addEvent(admin, schedule, { title });
    await rsvpAsGuest(site, dates[1]);
    const change = (index, reach, input) =>
      admin.mutate(DATE_CHANGE, {
        id: dates[index].id,
        reach,
        input: { schedule: { ...schedule, day: dates[index].day }, ...input },
      });
    await change(0, 'following', { place: { en: 'The hall' } });
    await change(1, 'one', { place: { en: 'The park' }, note: { en: 'Bring a chair' } });
    const before = await written();
    for (const [en, es] of [
      ['The hall', 'El salón'],
      ['The park', 'El parque'],
      ['Bring a chair', 'Traiga una silla'],
    ]) {
      const [text] = await texts(`quince ${en}`);
      const moved = { id: text.id, text: { en: 'Elsewhere', es } };
      if (text.field === 'Place') expect((await translator.problem(SAVE, moved)).code).toBe('TRANSLATION_FILL_ONLY');
      await translator.mutate(SAVE, withSpanish(text, es));
    }
    const { nodes } = await admin
      .with({ language: 'es' })
      .query('query ($id: ID!) { adminEventDates(eventId: $id) { nodes { place note } } }', { id });
    const usual = { place: 'El salón', note: '' };
    expect(nodes).toEqual([usual, { place: 'El parque', note: 'Traiga una silla' }, usual, usual]);
    expect(await written()).toEqual(before);
    expect(await texts('quince place')).toEqual([]);
  });

  test("nor does the office move a date by giving its place's other language", async () => {
    const schedule = { day: inDays(7), startTime: '18:00' };
    const { dates } = await addEvent(admin, schedule, { place: { en: 'The hall' } });
    await rsvpAsGuest(site, dates[0]);
    const placeAt = async (place) => {
      await admin.mutate(DATE_CHANGE, { id: dates[0].id, reach: 'one', input: { schedule, place } });
      await site.runJobs();
      return written();
    };
    const before = await placeAt({ en: 'The hall' });
    expect(await placeAt({ en: 'The hall', es: 'El salón' })).toEqual(before);
    expect(await placeAt({ en: 'The hall', es: 'El parque' })).not.toEqual(before);
  });

  test('translates a draft message one text at a time, unless it is scheduled or goes to a guarded list', async () => {
    const tag = campaigns.newTag();
    const reader = await campaigns.addPerson(site, { tags: [tag], language: 'es' });
    async function draft(name, condition) {
      const { id: listId } = await saveList(admin, `List ${name}`, condition);
      const wording = { subject: { en: `Medlar ${name}` }, body: { en: 'Supper on Sunday' } };
      return campaigns.draftFor(admin, tag, { ...wording, audience: { tags: [tag], listId } });
    }
    const id = await draft('news', when('email', 'isSet'));
    await draft('donors', when('giving', 'isSet'));
    const later = await draft('later', when('email', 'isSet'));
    await admin.mutate(campaigns.SCHEDULE, { id: later, input: { day: inDays(3), time: '09:00' } });
    expect(await texts('medlar')).toEqual([]);
    const known = await site.as('translator', { approval: 'approved' });
    const found = await texts('medlar', known);
    expect(found.map(({ name, field }) => `${name}: ${field}`)).toEqual([
      'Medlar news: Message',
      'Medlar news: Subject',
    ]);
    await known.mutate(SAVE, withSpanish(found[0], 'Cena el domingo'));
    await admin.mutate(campaigns.SEND, { id });
    await site.runJobs();
    expect(await site.emailTo(reader.email)).toMatchObject({
      subject: 'Medlar news',
      text: expect.stringContaining('Cena el domingo'),
    });
    expect((await known.problem(SAVE, withSpanish(found[1], 'Níspero'))).code).toBe('TRANSLATION_CHANGED');
  });

  test("translates a custom field's choices, which keep their ids, but learns of no guarded field", async () => {
    const choices = [{ label: { en: 'Small', es: 'Chica' } }, { label: { en: 'Large' } }];
    const add = async (en, audience) =>
      (await admin.mutate(FIELD_CREATE, { input: { name: { en }, type: 'choice', choices, audience } })).customField;
    const field = await add('Apron size', 'office');
    await add('Apron debt', 'pastoral');
    expect(await texts('apron debt')).toEqual([]);
    const [large] = await texts('apron large');
    expect((await translator.problem(SAVE, withSpanish(large, 'chica'))).code).toBe('CHOICE_REPEATED');
    await translator.mutate(SAVE, withSpanish(large, 'Grande'));
    expect(await site.sql('SELECT choices FROM custom_field WHERE id = $1', [field.id])).toEqual([
      {
        choices: [
          { ...field.choices[0], ...choices[0] },
          { ...field.choices[1], label: { en: 'Large', es: 'Grande' } },
        ],
      },
    ]);
  });

  test("brings a role's name up to date, but cannot rename it or take another's name", async () => {
    await admin.mutate(mutation('staffRoleUpdate', { id: 'ID!', input: 'StaffRoleInput!' }), {
      id: 'treasurer',
      input: {
        name: {
          en: 'Bookkeeper',
          es: (await site.sql("SELECT name FROM staff_role WHERE id = 'treasurer'"))[0].name.es,
        },
      },
    });
    const roles = async () => (await texts()).filter((text) => tableOf(text) === 'StaffRole');
    const [role, ...others] = await roles();
    expect([role.name, others]).toEqual(['Bookkeeper', []]);
    const renamed = { id: role.id, text: { en: 'Greeter', es: 'Ujier' } };
    expect((await translator.problem(SAVE, renamed)).code).toBe('TRANSLATION_FILL_ONLY');
    expect((await translator.problem(SAVE, withSpanish(role, 'Oficina'))).code).toBe('ROLE_NAME_TAKEN');
    await translator.mutate(SAVE, withSpanish(role, 'Contabilidad'));
    expect(await roles()).toEqual([]);
  });

  test('is shown no private group, and news for members only once the church knows her', async () => {
    await addGroup(admin, { name: { en: 'Loquat grief circle' }, admission: 'private' });
    await admin.mutate(mutation('announcementCreate', { input: 'AnnouncementInput!' }), {
      input: {
        title: { en: 'Loquat news' },
        body: { en: 'Rosa is in hospital', es: 'Rosa está en el hospital' },
        isForMembers: true,
      },
    });
    expect(await texts('loquat')).toEqual([]);
    const known = await site.as('translator', { approval: 'approved' });
    expect((await known.query('{ translationGaps(search: "loquat") { nodes { name } } }')).nodes).toEqual([
      { name: 'Loquat news' },
    ]);
  });

  test.each(['token', 'memberToken'])('reads of other people only what a guest does, with her %s', async (token) => {
    const caller = translator.with({ token: translator[token] });
    expect(await caller.query('{ viewer { approvalStatus } }')).toEqual({ approvalStatus: 'waiting' });
    expect(await caller.query('{ directory { totalCount } }')).toEqual({ totalCount: 0 });
    const wall = '{ prayerWall { totalCount } }';
    expect(await caller.query(wall)).toEqual(await site.guest().query(wall));
  });

  test('does not become known by accepting her invitation', async () => {
    await admin.mutate(mutation('userInvite', { input: 'UserInviteInput!' }), {
      input: { email: 'tere@example.org', roles: ['translator'] },
    });
    const { accessToken } = await site
      .guest()
      .mutate(LINK_SIGN_IN, { token: (await site.emailTo('tere@example.org')).token });
    expect(await site.guest().with({ token: accessToken }).query('{ viewer { approvalStatus } }')).toEqual({
      approvalStatus: 'waiting',
    });
  });
});

test("a reviewer reads the demo's orders, but gets no link that acts for a buyer", async () => {
  const reviewer = await site.as('reviewer');
  expect(await reviewer.refusal('{ adminOrders { nodes { number } } }')).toBeUndefined();
  expect(await reviewer.refusal('{ adminOrders { nodes { token } } }')).toBe('FORBIDDEN');
});
