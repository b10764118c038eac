import { describe, expect, test } from 'vitest';
import { stopTexts } from '#modules/messaging';
import { mutation } from '../../support/caller.ts';
import {
  addPerson,
  CONSENT_SET,
  HOUSEHOLD_CREATE,
  PERSON_CREATE,
  PERSON_DELETE,
  PERSON_UPDATE,
  readPerson,
} from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const PEOPLE = `query ($search: String, $status: PersonStatus, $tag: String, $sort: PersonSort, $after: String, $first: Int) {
  people(search: $search, status: $status, tag: $tag, sort: $sort, after: $after, first: $first) {
    nodes { name } pageInfo { endCursor hasNextPage } } }`;
const names = async (variables) => (await office.query(PEOPLE, variables)).nodes.map(({ name }) => name);
const update = async ({ id }, input) => (await office.mutate(PERSON_UPDATE, { id, input })).person;

await addPerson(office, 'José Muñoz', {
  phone: '559.555.0123',
  status: 'member',
  tags: ['Coro'],
  birthDate: '1950-07-04',
  nickname: 'Pepe',
});
await addPerson(office, 'Ángela O’Brien', {
  email: ' Angela@Example.org ',
  tags: ['coro', 'CORO, Coro'],
  birthDate: '--03-01',
});
await addPerson(office, 'Zoe Álvarez', { status: 'member' });
await addPerson(office, '', { phone: '+52 55 1234 5678' });

describe('the list', () => {
  test.each([
    'munoz jose',
    'MUÑOZ, José',
    'Mun\u0303oz',
    'pepe',
    '(559) 555-0123',
    '+1 559 555 0123',
    '1-559-555-0123',
    '555‑0123',
    '(559) 555-',
    'jose 559.555.0123',
  ])('finds José Muñoz by "%s"', async (search) => expect(await names({ search })).toEqual(['José Muñoz']));

  test('takes either apostrophe, and wildcards as plain text', async () => {
    for (const search of ["o'brien angela", 'obrien', 'angela@example.org'])
      expect(await names({ search })).toEqual(['Ángela O’Brien']);
    for (const search of ['%', '_', '\\']) expect(await names({ search })).toEqual([]);
  });

  test('filters by status and tag, and a tag has one spelling', async () => {
    expect(await office.query('{ personTags }')).toEqual(['Coro']);
    expect(await names({ tag: 'Coro' })).toEqual(['José Muñoz', 'Ángela O’Brien']);
    expect(await names({ tag: 'Coro', status: 'member' })).toEqual(['José Muñoz']);
  });

  test.each([
    ['lastName', ['Zoe', 'José', 'Ángela', '55']],
    ['firstName', ['Ángela', 'José', 'Zoe', '55']],
    ['newest', ['55', 'Zoe', 'Ángela', 'José']],
    ['birthday', ['Ángela', 'José', expect.anything(), expect.anything()]],
  ])('pages by %s', async (sort, expected) => {
    const seen = [];
    for (let pageInfo = { hasNextPage: true }; pageInfo.hasNextPage;) {
      const page = await office.query(PEOPLE, { sort, first: 1, after: pageInfo.endCursor });
      seen.push(page.nodes[0].name.split(' ')[0]);
      ({ pageInfo } = page);
    }
    expect(seen).toEqual(expected);
  });
});

describe('a person', () => {
  test.each([
    [{}, 'firstName', 'PERSON_UNNAMED'],
    [{ firstName: 'A', phone: '555' }, 'phone', 'INVALID_PHONE'],
    [{ firstName: 'A', birthDate: '1950' }, 'birthDate', 'INVALID_BIRTH_DATE'],
    [{ firstName: 'A', birthDate: '1949-02-29' }, 'birthDate', 'INVALID_BIRTH_DATE'],
    [{ firstName: 'A', birthDate: '--04-31' }, 'birthDate', 'INVALID_BIRTH_DATE'],
    [{ firstName: 'A', birthDate: '2948-03-01' }, 'birthDate', 'BIRTH_DATE_IN_FUTURE'],
    [{ firstName: 'A', tags: Array(51).fill('x') }, 'tags', 'TOO_MANY'],
    [{ firstName: 'A', householdId: crypto.randomUUID() }, 'householdId', 'NOT_FOUND'],
  ])('is refused for %j', async (input, field, code) => {
    expect(await office.problem(PERSON_CREATE, { input })).toMatchObject({ field, code });
  });

  test('keeps what is omitted, clears what is null, and refuses a stale edit', async () => {
    const ana = await addPerson(office, 'Ana Ruiz', { nickname: 'Anita', birthDate: '--02-29' });
    expect(await update(ana, { nickname: null })).toMatchObject({ nickname: null, birthDate: '--02-29', version: 2 });
    const stale = await office.problem(PERSON_UPDATE, { id: ana.id, version: 1, input: { lastName: 'X' } });
    expect(stale.code).toBe('EDIT_CONFLICT');
    expect([await names({ search: 'ruiz ana' }), await names({ search: 'anita' })]).toEqual([['Ana Ruiz'], []]);
  });

  test('has each change of status on the timeline, in the reader’s language', async () => {
    const eva = await addPerson(office, 'Eva Luna');
    for (const status of ['member', 'member', 'deceased']) await update(eva, { status });
    const { timeline } = await readPerson(office.with({ language: 'es' }), eva, 'timeline { title }');
    expect(timeline.map(({ title }) => title)).toEqual([
      'Nuevo estado: Fallecido',
      'Nuevo estado: Miembro',
      'Se agregó al registro de la iglesia',
    ]);
  });

  test('is closed to members and to staff without admin:people', async () => {
    for (const role of ['member', 'treasurer']) expect(await (await site.as(role)).refusal(PEOPLE)).toBe('FORBIDDEN');
  });

  test('is null under a mistyped id', async () => expect(await readPerson(office, { id: 'nobody' })).toBeNull());
});

describe('consent', () => {
  const yes = ({ id }) => ({ id, channel: 'text', isGranted: true });

  test('to texts needs a phone, and ends when the number changes', async () => {
    const leo = await addPerson(office, 'Leo Paz');
    expect((await office.problem(CONSENT_SET, yes(leo))).code).toBe('CONSENT_NEEDS_PHONE');
    await update(leo, { phone: '559 555 0130' });
    await office.mutate(CONSENT_SET, yes(leo));
    expect((await update(leo, { phone: '(559) 555-0130' })).wantsTexts).toBe(true);
    expect((await update(leo, { phone: '559 555 0131' })).wantsTexts).toBe(false);
    expect((await readPerson(office, leo, 'consents { isGranted source address }')).consents).toEqual([
      { isGranted: false, source: 'newNumber', address: '+15595550130' },
      { isGranted: true, source: 'office', address: '+15595550130' },
    ]);
  });

  test('that was withdrawn by STOP cannot be restored by the office', async () => {
    const sam = await addPerson(office, 'Sam Hill', { phone: '559 555 0132' });
    await stopTexts(site.ctx(), sam.phone);
    expect((await office.problem(CONSENT_SET, yes(sam))).code).toBe('CONSENT_STOPPED_BY_TEXT');
  });
});

test('a household shares an address, is found by a member, and goes with its last one', async () => {
  const HOUSEHOLDS = '{ households(search: "PENA ines") { nodes { street members { firstName } } } }';
  const ines = await addPerson(office, 'Inés Peña');
  const { household } = await office.mutate(HOUSEHOLD_CREATE, { personId: ines.id, input: { name: 'Familia Peña' } });
  const abel = await addPerson(office, 'Abel Peña', { isChild: true, householdId: household.id });
  await office.mutate(mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' }), {
    id: household.id,
    input: { street: '1 Olive St' },
  });
  expect((await office.query(HOUSEHOLDS)).nodes).toEqual([
    { street: '1 Olive St', members: [{ firstName: 'Inés' }, { firstName: 'Abel' }] },
  ]);
  await update(ines, { householdId: null });
  expect((await readPerson(office, abel)).household.street).toBe('1 Olive St');
  await office.mutate(PERSON_DELETE, { id: abel.id });
  expect(await site.sql('SELECT id FROM household')).toEqual([]);
});
