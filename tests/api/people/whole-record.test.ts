import { afterEach, describe, expect, test, vi } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { DONOR_CREATE } from '../../support/ledger.ts';
import {
  addLedger,
  addPerson,
  CONSENT_SET,
  downloadOf,
  HOUSEHOLD_CREATE,
  PERSON_CREATE,
  PERSON_DELETE,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
  signInByCode,
} from '../../support/people.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, pastor, treasurer] = await Promise.all(['office', 'pastor', 'treasurer'].map((role) => site.as(role)));
const ledger = await addLedger(site);
afterEach(() => vi.useRealTimers());

const PHOTO_SET = mutation('personPhotoSet', { id: 'ID!', file: 'Upload' }, 'person { photo { url } }');
const MOVE_OUT = mutation('householdCreate', { personId: 'ID!', input: 'HouseholdInput!', companionIds: '[ID!]' });
const HOUSEHOLD_UPDATE = mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' });

const edit = (staff, { id }, input) => staff.mutate(PERSON_UPDATE, { id, input });
const merge = (from, into) => office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id });
const search = async (words) =>
  (await office.query('query ($words: String) { people(search: $words) { nodes { name } } }', { words })).nodes;
const addPhoto = async ({ id }) =>
  site.url + (await office.mutate(PHOTO_SET, { id, file: await picture('face.png') })).person.photo.url;
const opens = async (url) => (await fetch(url)).ok;

describe('a record', () => {
  test('keeps its details in their usual spelling, and each address once', async () => {
    const amos = await addPerson(office, 'Amos Tull', {
      suffix: 'jr',
      gender: 'male',
      maritalStatus: 'married',
      anniversary: '--06-13',
      phone: '559 555 0101',
      phoneKind: 'mobile',
      otherContacts: [
        { channel: 'phone', address: '(559) 555-0102', kind: 'work' },
        { channel: 'phone', address: '559.555.0101' },
        { channel: 'email', address: 'Amos@Work.example.org' },
      ],
    });
    expect(
      await readPerson(office, amos, 'name gender maritalStatus anniversary phoneKind otherContacts { address kind }'),
    ).toEqual({
      name: 'Amos Tull Jr.',
      gender: 'male',
      maritalStatus: 'married',
      anniversary: '--06-13',
      phoneKind: 'mobile',
      otherContacts: [
        { address: '+15595550102', kind: 'work' },
        { address: 'amos@work.example.org', kind: null },
      ],
    });
  });

  test('is found by its suffix and by any of its addresses', async () => {
    for (const words of ['tull jr', '(559) 555-0102', 'amos@work']) {
      expect(await search(words)).toEqual([{ name: 'Amos Tull Jr.' }]);
    }
  });

  test('is not flagged as a duplicate of its namesake with another suffix', async () => {
    const senior = await addPerson(office, 'Amos Tull', { suffix: 'Sr.', phone: '559 555 0101' });
    expect(await readPerson(office, senior, 'likelyDuplicates { name }')).toEqual({ likelyDuplicates: [] });
  });

  test('is not opened by signing in with one of its other addresses', async () => {
    const { id } = await (await signInByCode(site, 'amos@work.example.org')).query('{ viewer { id } }');
    const linked = 'SELECT FROM account JOIN person ON person.id = person_id WHERE account.id = $1 AND last_name = $2';
    expect(await site.sql(linked, [id, 'Tull'])).toEqual([]);
  });

  test('does not call a new number a mobile because the old one was', async () => {
    const ana = await addPerson(office, 'Ana Paz', { phone: '559 555 0103', phoneKind: 'mobile' });
    await edit(office, ana, { phone: '559 555 0104' });
    expect(await readPerson(office, ana, 'phoneKind')).toEqual({ phoneKind: null });
  });

  test.each([
    [{ otherContacts: [{ channel: 'email', address: 'nope' }] }, 'INVALID_EMAIL', 'otherContacts.0.address'],
    [{ diedOn: '2999-01-01' }, 'DAY_IN_FUTURE', 'diedOn'],
    [{ anniversary: '2999-01-01' }, 'DAY_IN_FUTURE', 'anniversary'],
    [{ birthDate: '1950-01-01', diedOn: '1940-01-01' }, 'DIED_BEFORE_BIRTH', 'diedOn'],
    [{ grade: 13 }, 'OUT_OF_RANGE', 'grade'],
    [
      { backgroundCheckedOn: '2020-02-02', backgroundCheckExpiresOn: '2020-02-01' },
      'CHECK_EXPIRES_FIRST',
      'backgroundCheckExpiresOn',
    ],
  ])('refuses %j', async (details, code, field) => {
    expect(await pastor.problem(PERSON_CREATE, { input: { firstName: 'X', ...details } })).toMatchObject({
      code,
      field,
    });
  });

  test('has a grade that rises on August 1 at the church', async () => {
    const year = new Date().getFullYear() + 2;
    const child = await addPerson(office, 'Nico Paz');
    await site.sql('UPDATE person SET graduation_year = $2 WHERE id = $1', [child.id, year + 9]);
    const gradeAt = async (instant) => {
      vi.setSystemTime(instant);
      return (await readPerson(await site.as('office'), child, 'grade')).grade;
    };
    expect([await gradeAt(`${year}-08-01T06:59:00Z`), await gradeAt(`${year}-08-01T07:00:00Z`)]).toEqual([3, 4]);
  });

  test('takes no yes to texts for a home phone', async () => {
    const { id } = await addPerson(office, 'Ida Hay', { phone: '559-555-0188', phoneKind: 'home' });
    const problem = await office.problem(CONSENT_SET, { id, channel: 'text', isGranted: true });
    expect(problem.code).toBe('CONSENT_HOME_PHONE');
  });

  test.each([{ diedOn: '2020-05-01' }, { milestones: [{ kind: 'funeral' }] }])(
    'is of the deceased after %j',
    async (input) => {
      expect((await edit(office, await addPerson(office, 'Walter Hay'), input)).person.status).toBe('deceased');
    },
  );

  test('loses its date of death when the status is corrected', async () => {
    const person = await addPerson(office, 'Joy Hay', { diedOn: '2020-05-01' });
    await edit(office, person, { status: 'member' });
    expect(await readPerson(office, person, 'status diedOn')).toEqual({ status: 'member', diedOn: null });
  });

  test('has a photo that opens only by its signed address, and goes when it is replaced', async () => {
    const person = await addPerson(office, 'Lee Wu');
    const first = await addPhoto(person);
    expect([await opens(first), await opens(first.split('?')[0])]).toEqual([true, false]);
    const second = await addPhoto(person);
    await site.runJobs();
    expect([await opens(first), await opens(second)]).toEqual([false, true]);
  });
});

describe.each([
  ['allergies', 'Peanuts'],
  ['medicalNotes', 'Inhaler'],
  ['backgroundCheckedOn', '2020-01-01'],
  ['backgroundCheckExpiresOn', '2030-01-01'],
])('%s', (name, value) => {
  test('is neither read nor written by the office, and outlasts its edit', async () => {
    const person = await addPerson(pastor, 'Tim Lane', { [name]: value });
    expect(await office.refusal(`{ person(id: "${person.id}") { ${name} } }`)).toBe('FORBIDDEN');
    expect(await office.refusal(PERSON_UPDATE, { id: person.id, input: { [name]: null } })).toBe('FORBIDDEN');
    await edit(office, person, { nickname: 'Timmy' });
    expect(await readPerson(pastor, person, name)).toEqual({ [name]: value });
  });
});

describe('an organization', () => {
  test('is added by the treasurer with its name as written', async () => {
    const input = { firstName: 'Larkspur Roofing, Inc.', isOrganization: true };
    const { donor } = await treasurer.mutate(DONOR_CREATE, { input });
    expect(await readPerson(office, donor, 'name firstName isOrganization')).toEqual({
      name: 'Larkspur Roofing, Inc.',
      firstName: '',
      isOrganization: true,
    });
  });

  test('gets no newsletter, and does not stand between its owner and her record', async () => {
    const email = 'owner@bakery.example.org';
    const bakery = await addPerson(office, 'Peña Bakery', { email, isOrganization: true });
    await addPerson(office, 'Inés Peña', { email });
    expect(bakery).toMatchObject({ lastName: 'Peña Bakery', wantsEmail: false });
    expect((await downloadOf(await signInByCode(site, email))).person.firstName).toBe('Inés');
  });

  test('is not merged into a person', async () => {
    const [firm, person] = [
      await addPerson(office, 'Ruiz Farms', { isOrganization: true }),
      await addPerson(office, 'Al Ruiz'),
    ];
    expect((await office.problem(PERSON_MERGE, { fromId: firm.id, intoId: person.id })).code).toBe(
      'MERGE_OF_TWO_KINDS',
    );
  });
});

describe('a merge by the office', () => {
  test('keeps both allergies, the check that lasts longer, each milestone once, every address and both old ids', async () => {
    const into = await addPerson(pastor, 'Rut Mora', {
      email: 'rut@example.org',
      allergies: 'Peanuts',
      backgroundCheckedOn: '2020-01-01',
      backgroundCheckExpiresOn: '2022-01-01',
      milestones: [{ kind: 'baptism', date: '1990-04-15' }],
      formerIds: ['501'],
    });
    const from = await addPerson(pastor, 'Rut Mora', {
      email: 'mora@example.org',
      gender: 'female',
      allergies: 'Penicillin',
      backgroundCheckExpiresOn: '2040-01-01',
      milestones: [{ kind: 'baptism', place: 'Kings River' }, { kind: 'membership' }],
      formerIds: ['502'],
    });
    const photo = await addPhoto(from);
    await merge(from, into);
    await site.runJobs();
    const asked = `gender allergies backgroundCheckedOn backgroundCheckExpiresOn formerIds otherContacts { address }
      milestones { kind date place }`;
    expect(await readPerson(pastor, into, asked)).toEqual({
      gender: 'female',
      allergies: 'Peanuts\nPenicillin',
      backgroundCheckedOn: null,
      backgroundCheckExpiresOn: '2040-01-01',
      formerIds: ['501', '502'],
      otherContacts: [{ address: 'mora@example.org' }],
      milestones: [
        { kind: 'baptism', date: '1990-04-15', place: 'Kings River' },
        { kind: 'membership', date: null, place: null },
      ],
    });
    expect(await opens(photo)).toBe(true);
  });
});

test('a deleted donor keeps only what a statement needs', async () => {
  const donor = await addPerson(pastor, 'Noe Vidal', {
    ...{ suffix: 'III', nickname: 'Tres', gender: 'male', maritalStatus: 'widowed', anniversary: '1970-01-01' },
    ...{ birthDate: '1940-01-01', diedOn: '2020-01-01', grade: 12, allergies: 'Bees', medicalNotes: 'Frail' },
    ...{ backgroundCheckedOn: '2010-01-01', backgroundCheckExpiresOn: '2012-01-01', formerIds: ['9'], tags: ['Coro'] },
    ...{ phone: '559 555 0110', phoneKind: 'home', otherContacts: [{ channel: 'email', address: 'noe@example.org' }] },
    milestones: [{ kind: 'baptism' }],
  });
  await site.sql(`UPDATE person SET custom_values = '{"trade": "Mason"}' WHERE id = $1`, [donor.id]);
  const photo = await addPhoto(donor);
  await ledger.give(donor, 100);
  await office.mutate(PERSON_DELETE, { id: donor.id });
  await site.runJobs();
  const [row] = await site.sql('SELECT * FROM person WHERE id = $1', [donor.id]);
  const isFilled = ([, value]) => !['null', 'false', '[]', '{}'].includes(JSON.stringify(value));
  expect(
    Object.entries(row)
      .filter(isFilled)
      .map(([name]) => name)
      .sort(),
  ).toEqual(
    'address_trust created_at deleted_at first_name id language last_name search_text status suffix version'.split(' '),
  );
  expect(await opens(photo)).toBe(false);
});

describe('a household', () => {
  async function family(greeting?) {
    const rosa = await addPerson(office, 'Rosa Ibarra');
    const input = { name: 'Ibarra', street: '1 Old Rd', greeting };
    const { id: householdId } = (await office.mutate(HOUSEHOLD_CREATE, { personId: rosa.id, input })).household;
    const ivan = await addPerson(office, 'Iván Ibarra', { householdId });
    return { rosa, ivan, householdId, child: await addPerson(office, 'Leo Ibarra', { householdId, isChild: true }) };
  }
  const homeOf = async (person, staff = office) =>
    (await readPerson(staff, person, 'household { street greeting defaultGreeting members { firstName } }')).household;

  test('is greeted by its adults’ names, in the reader’s language', async () => {
    const { rosa } = await family();
    expect((await homeOf(rosa)).defaultGreeting).toBe('Iván and Rosa Ibarra');
    expect((await homeOf(rosa, office.with({ language: 'es' }))).defaultGreeting).toBe('Iván y Rosa Ibarra');
  });

  test('keeps its address when a mother moves out with her child', async () => {
    const { rosa, ivan, child } = await family('Mr. and Mrs. Ibarra');
    await office.mutate(MOVE_OUT, {
      personId: rosa.id,
      companionIds: [child.id],
      input: { name: 'Ibarra', street: '2 New St' },
    });
    expect(await homeOf(ivan)).toEqual({
      street: '1 Old Rd',
      greeting: null,
      defaultGreeting: 'Iván Ibarra',
      members: [{ firstName: 'Iván' }],
    });
    expect(await homeOf(child)).toMatchObject({
      street: '2 New St',
      members: [{ firstName: 'Rosa' }, { firstName: 'Leo' }],
    });
  });

  test('is no longer greeted as a couple once he is merged into a record that lives elsewhere', async () => {
    const [{ rosa, ivan }, other] = [await family('Rosa e Iván'), await family()];
    await merge(ivan, other.ivan);
    expect((await homeOf(rosa)).greeting).toBeNull();
  });

  test('moves nobody when a companion lives elsewhere', async () => {
    const [{ rosa }, other] = [await family(), await family()];
    const variables = { personId: rosa.id, companionIds: [other.child.id], input: { name: 'New' } };
    expect((await office.problem(MOVE_OUT, variables)).code).toBe('NOT_OF_HOUSEHOLD');
    expect((await homeOf(rosa)).members).toHaveLength(3);
  });

  test.each([
    ['Rosita e Iván', null],
    ['Los Ibarra', 'Los Ibarra'],
  ])('greeted as %s is greeted as %s after Iván dies', async (greeting, kept) => {
    const { rosa, ivan, householdId } = await family();
    await office.mutate(HOUSEHOLD_UPDATE, { id: householdId, input: { greeting } });
    await edit(office, ivan, { diedOn: '2020-01-01' });
    expect(await homeOf(rosa)).toMatchObject({ greeting: kept, defaultGreeting: 'Rosa Ibarra' });
  });
});
