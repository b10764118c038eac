import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { all, namesIn, when } from '../../support/lists.ts';
import {
  ACCOUNT_LINK,
  addPerson,
  downloadOf,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
  signInByCode,
} from '../../support/people.ts';
import { confirmAll, proveAnother } from '../../support/record-holds.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const recordOf = async (member) => (await downloadOf(member)).person;
const idOf = async (member) => (await member.query('{ viewer { id } }')).id;
const find = async (search) => (await office.query(`{ people(search: "${search}") { nodes { id } } }`)).nodes;
const askForMeeting = (input) =>
  site.guest().mutate(mutation('meetingRequestSend', { input: 'MeetingRequestInput!' }), { input });

test('a proved address links to its one adult, whoever else is a child or has died', async () => {
  const email = 'lara@example.org';
  await addPerson(office, 'Nico Lara', { email, isChild: true });
  await addPerson(office, 'Raúl Lara', { email, status: 'deceased' });
  const eva = await addPerson(office, 'Eva Lara', { email });
  await signInByCode(site, email);
  expect((await readPerson(office, eva, 'accounts { email }')).accounts).toEqual([{ email }]);
});

test('a new address gets one new person, who follows the account’s name, language and address', async () => {
  const member = await site.as('member', { email: 'new@example.org', fullName: 'María Elena Ríos Vega' });
  await Promise.all([recordOf(member), recordOf(member), recordOf(member)]);
  expect(await find('new@example.org')).toHaveLength(1);
  await member.mutate(mutation('profileUpdate', { input: 'ProfileInput!' }), { input: { language: 'es' } });
  expect(await recordOf(member)).toMatchObject({ firstName: 'María Elena', lastName: 'Ríos Vega', language: 'es' });

  const nameless = await signInByCode(site, 'first@example.org');
  await nameless.mutate(mutation('profileUpdate', { input: 'ProfileInput!' }), {
    input: { fullName: 'Ana de la Cruz' },
  });
  await proveAnother(site, nameless, { email: 'second@example.org' });
  expect(await recordOf(nameless)).toMatchObject({
    firstName: 'Ana',
    lastName: 'de la Cruz',
    email: 'second@example.org',
  });
});

test('a shared address waits for the office if nobody is chosen, and an undone link stays undone', async () => {
  const email = 'casa@example.org';
  const [rosa, luis] = [
    await addPerson(office, 'Rosa Muñoz', { email }),
    await addPerson(office, 'Luis Muñoz', { email }),
  ];
  const member = await signInByCode(site, email);
  const accountId = await idOf(member);
  expect(
    await office.query('{ unlinkedAccounts(withCandidates: true) { nodes { email candidates { firstName } } } }'),
  ).toEqual({
    nodes: [{ email, candidates: [{ firstName: 'Rosa' }, { firstName: 'Luis' }] }],
  });

  await office.mutate(ACCOUNT_LINK, { accountId, personId: luis.id });
  expect((await readPerson(office, luis, 'accounts { id }')).accounts).toEqual([{ id: accountId }]);
  expect((await office.problem(ACCOUNT_LINK, { accountId, personId: rosa.id })).code).toBe('ACCOUNT_ALREADY_LINKED');

  await office.mutate(mutation('personAccountUnlink', { accountId: 'ID!' }), { accountId });
  await office.mutate(PERSON_UPDATE, { id: rosa.id, input: { email: null } });
  await signInByCode(site, email);
  expect((await readPerson(office, luis, 'accounts { id }')).accounts).toEqual([]);
});

describe('nobody reaches another’s record', () => {
  test('through a child’s address, a merely claimed phone, or a person who already has an account', async () => {
    await addPerson(office, 'Leo Paz', { email: 'leo@example.org', isChild: true });
    expect(await recordOf(await signInByCode(site, 'leo@example.org'))).toBeNull();

    await addPerson(office, 'Sara Gil', { email: 'sara@example.org', phone: '+15595550160' });
    expect((await recordOf(await site.as('member', { unverifiedPhone: '+15595550160' }))).firstName).toBe('Test');
    await signInByCode(site, 'sara@example.org');
    expect(await recordOf(await signInByCode(site, '+15595550160'))).toBeNull();
  });

  test('by typing their own email beside a known person’s name and phone', async () => {
    await addPerson(office, 'Olga Rey', { phone: '+15595550161' });
    await askForMeeting({ firstName: 'Olga', lastName: 'Rey', phone: '+15595550161', email: 'stranger1@example.org' });
    expect(await recordOf(await signInByCode(site, 'stranger1@example.org'))).toMatchObject({
      firstName: '',
      phone: null,
    });
  });

  test('by planting a record that the real person later fills, even once the office tidies it', async () => {
    const inés = { firstName: 'Inés', lastName: 'Mora', phone: '+15595550162' };
    await askForMeeting({ ...inés, email: 'stranger2@example.org' });
    await askForMeeting({ ...inés, message: 'zebra' });
    const stranger = await signInByCode(site, 'stranger2@example.org');
    expect(JSON.stringify(await downloadOf(stranger))).not.toMatch(/zebra|Mora/);
    await office.mutate(PERSON_UPDATE, { id: (await find('Inés Mora'))[0].id, input: { phone: null } });
    expect(await recordOf(stranger)).toBeNull();
  });

  test('by planting a duplicate for the office to merge', async () => {
    const real = await addPerson(office, 'Hugo Sol');
    await askForMeeting({ firstName: 'Hugo', lastName: 'Sol', email: 'stranger3@example.org' });
    await office.mutate(PERSON_MERGE, { fromId: (await find('stranger3'))[0].id, intoId: real.id });
    expect(await recordOf(await signInByCode(site, 'stranger3@example.org'))).toBeNull();
  });

  test('as staff, by linking or merging it to their own account', async () => {
    const clerk = await site.as('office');
    const donor = await addPerson(office, 'Big Donor');
    const link = { accountId: clerk.account.id, personId: donor.id };
    expect((await clerk.problem(ACCOUNT_LINK, link)).code).toBe('OWN_PERSON_LINK');
    const own = await addPerson(office, 'The Clerk');
    await office.mutate(ACCOUNT_LINK, { ...link, personId: own.id });
    expect((await clerk.problem(PERSON_MERGE, { fromId: donor.id, intoId: own.id })).code).toBe('OWN_PERSON_LINK');
    await office.mutate(PERSON_MERGE, { fromId: own.id, intoId: donor.id });
    expect((await recordOf(clerk)).lastName).toBe('Donor');
  });
});

test('a guest’s own form becomes theirs once every address on it is proved', async () => {
  await askForMeeting({
    firstName: 'Uma',
    lastName: 'Diaz',
    email: 'uma@example.org',
    phone: '+15595550163',
    message: 'mine',
  });
  const member = await signInByCode(site, 'uma@example.org');
  expect(await recordOf(member)).toBeNull();
  await proveAnother(site, member, { phone: '+15595550163' });
  expect(await downloadOf(member)).toMatchObject({
    person: { firstName: 'Uma' },
    signUpsAndRequests: [{ message: 'mine' }],
  });
});

describe('an account that may be another’s', () => {
  test('neither reads nor erases her record after a merge, even an administrator’s, until approved', async () => {
    const admin = await site.as('admin');
    const hers = { phone: '+15595550177', birthDate: '1948-03-01', tags: ['zebra'], allergies: 'Walnuts' };
    const member = await addPerson(admin, 'Ana Tocaya', { status: 'member', ...hers });
    const visitor = await site.as('stranger', { fullName: 'Ana Tocaya' });
    await recordOf(visitor);
    await admin.mutate(PERSON_MERGE, { fromId: (await find(visitor.account.email))[0].id, intoId: member.id });
    const fields = `dataExport contactDetails { phone } messagePreferences { phone }
      directoryListing { available { phone birthday } }`;
    const seen = async () =>
      JSON.stringify(await visitor.query(`{ viewer { ${fields} } }`)).match(/5550177|-03-01"|zebra|Walnuts/g);
    const decide = (approval) =>
      site.sql('UPDATE account SET approval = $2 WHERE id = $1', [visitor.account.id, approval]);
    expect(await seen()).toBeNull();
    await decide('approved');
    await confirmAll(admin, { name: 'Ana Tocaya' });
    expect(new Set(await seen()).size).toBe(4);
    await decide('declined');
    expect(await seen()).toBeNull();
    await visitor.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
    expect(await readPerson(admin, member, 'phone')).toEqual({ phone: hers.phone });
  });

  test('downloads only the name of a record that the office linked by hand', async () => {
    const member = await addPerson(office, 'Ana Ajena', { birthDate: '1948-03-01', tags: ['zebra'] });
    const visitor = await site.as('stranger');
    await office.mutate(ACCOUNT_LINK, { accountId: visitor.account.id, personId: member.id });
    const download = await downloadOf(visitor);
    expect(download.person).toEqual({ firstName: 'Ana', lastName: 'Ajena' });
    expect(Object.keys(download).join()).not.toMatch(/consent|personMilestone|personDetails|corrections/);
  });
});

test('a child is linked, and listed as an adult, from the 18th birthday at the church', async () => {
  const year = new Date().getFullYear() + 2;
  const child = await addPerson(office, 'Teo Grown', { birthDate: `${year - 18}-08-01`, email: 'teo@example.org' });
  const seenAt = async (instant) => {
    setClock(instant);
    const staff = await site.as('office');
    const listed = await namesIn(staff, { rules: all(when('isChild', 'isSet')), personIds: [child.id] });
    await downloadOf(await signInByCode(site, child.email));
    return { listed, ...(await readPerson(staff, child, 'isChild accounts { email }')) };
  };
  expect(await seenAt(`${year}-08-01T06:50:00Z`)).toEqual({ listed: 'Teo', isChild: true, accounts: [] });
  expect(await seenAt(`${year}-08-01T07:00:00Z`)).toEqual({
    listed: '',
    isChild: false,
    accounts: [{ email: child.email }],
  });
});
