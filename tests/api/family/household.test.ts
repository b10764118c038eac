import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import {
  accept,
  actsFor,
  ADDRESS_CORRECT,
  CHILD_ADD,
  CHILD_CORRECT,
  DETAILS_CORRECT,
  END,
  familyOf,
  helping,
  OFFICE_INVITE,
  surname,
  trustedPair,
} from '../../support/family.ts';
import { addPerson, HOUSEHOLD_CREATE, memberOnRecord, PERSON_UPDATE, readPerson } from '../../support/people.ts';
import { prove, signInAs, viewerOf } from '../../support/shared-sign-in.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, admin] = [await site.as('office'), await site.as('admin')];

const CLAIM_ACCEPT = mutation('childClaimAccept', { id: 'ID!', sameAsId: 'ID' });
const born = (yearsAgo) => `${Number(inDays(0).slice(0, 4)) - yearsAgo}-05-04`;

async function mother() {
  const lastName = surname();
  const ana = await memberOnRecord(site, `Ana ${lastName}`);
  const { household } = await office.mutate(HOUSEHOLD_CREATE, { personId: ana.personId, input: { name: lastName } });
  const add = (firstName, details = {}) => ana.mutate(CHILD_ADD, { input: { firstName, lastName, ...details } });
  return { ana, add, lastName, householdId: household.id };
}

async function claimOf({ personId }, staff = office) {
  const { nodes } = await staff.query('{ childClaims { nodes { id parent { id } lookalikes { id isChild } } } }');
  return nodes.find(({ parent }) => parent.id === personId);
}

describe('a child with a like name at home', () => {
  test('is not written onto his brother, and waits for the office', async () => {
    const { ana, add } = await mother();
    await add('Luis');
    await add('José Luis', { birthDate: born(5), allergies: 'Peanuts' });
    expect((await familyOf(ana)).children).toMatchObject([
      { firstName: 'José Luis', birthDate: born(5), allergies: 'Peanuts' },
      { firstName: 'Luis', birthDate: null, allergies: null },
    ]);
    expect((await claimOf(ana)).lookalikes).toHaveLength(1);
  });

  test('is added at once when she is his twin sister', async () => {
    const { ana, add } = await mother();
    await add('José', { birthDate: born(6), gender: 'male' });
    await add('María José', { birthDate: born(6), gender: 'female' });
    expect((await familyOf(ana)).children).toHaveLength(2);
    expect(await claimOf(ana)).toBeUndefined();
  });

  test.each([
    ['a marital status', ({ id }) => office.mutate(PERSON_UPDATE, { id, input: { maritalStatus: 'married' } })],
    [
      'an account',
      ({ id }) => site.sql("INSERT INTO account (email, person_id, language) VALUES ($1, $2, 'en')", [newEmail(), id]),
    ],
  ])('is never his father, who has %s', async (_, give) => {
    const { ana, add, lastName, householdId } = await mother();
    const father = await addPerson(office, `Pedro ${lastName}`, { householdId });
    await add('Pedro', { birthDate: born(7) });
    const { id, lookalikes } = await claimOf(ana);
    expect(lookalikes).toEqual([{ id: father.id, isChild: false }]);
    await give(father);
    expect((await claimOf(ana, admin)).lookalikes).toEqual([]);
    expect(await office.problem(CLAIM_ACCEPT, { id, sameAsId: father.id })).toMatchObject({ code: 'NOT_FOUND' });
  });
});

test('a grown child corrects her own record, though it is still marked as a child’s', async () => {
  const { ana, lastName, householdId } = await mother();
  const eva = await memberOnRecord(site, `Eva ${lastName}`);
  await office.mutate(PERSON_UPDATE, { id: eva.personId, input: { householdId, isChild: true } });
  await site.sql('UPDATE person SET birth_date = $2 WHERE id = $1', [eva.personId, born(19)]);
  await eva.mutate(DETAILS_CORRECT, { input: { firstName: 'Eva María' } });
  expect(await familyOf(ana)).toMatchObject({ children: [], home: { housemates: [`Eva María ${lastName}`] } });
  expect(await eva.problem(DETAILS_CORRECT, { input: { birthDate: null } })).toMatchObject({
    code: 'BIRTH_DATE_OF_CHILD',
  });
});

test('a deleted custom field leaves no value in past corrections', async () => {
  const { rosa, diego, forPersonId } = await trustedPair(site);
  const create = mutation('customFieldCreate', { input: 'CustomFieldInput!' }, 'customField { id }');
  const input = { name: { en: 'Diet' }, type: 'text', audience: 'self' };
  const { id } = (await office.mutate(create, { input })).customField;
  const diet = (value) => [{ fieldId: id, value }];
  await rosa.mutate(DETAILS_CORRECT, { input: { customValues: diet('Vegan') } });
  await diego.mutate(DETAILS_CORRECT, { forPersonId, input: { nickname: 'Rosita', customValues: diet('No salt') } });
  expect((await actsFor(rosa))[0].detail).toContain('No salt');
  await admin.mutate(mutation('customFieldDelete', { id: 'ID!' }), { id });
  expect(await actsFor(rosa)).toMatchObject([{ detail: 'Goes by: Rosita' }]);
  const changes = await site.sql('SELECT differences FROM detail_change WHERE person_id = $1', [forPersonId]);
  expect(changes).toMatchObject([{ differences: [{ label: { en: 'Goes by' } }] }]);
});

describe('a sign-in by a shared email', async () => {
  const [email, lastName] = [newEmail(), surname()];
  const record = await addPerson(admin, `Rosa ${lastName}`, { email, status: 'member' });
  await addPerson(admin, `Luis ${lastName}`, { email, status: 'member' });
  await site.sql("UPDATE person SET created_at = now() - interval '1 year' WHERE id = $1", [record.id]);
  let rosa;

  test('corrects the address, which is held for giving', async () => {
    rosa = await signInAs(site, email, `Rosa ${lastName}`);
    expect((await viewerOf(rosa)).isShared).toBe(true);
    await rosa.mutate(ADDRESS_CORRECT, { input: { street: '9 Elm St', city: 'Clovis' } });
    const holds = await site.sql('SELECT kind, scope FROM record_hold WHERE person_id = $1', [record.id]);
    expect(holds).toContainEqual({ kind: 'postal', scope: 'admin:giving' });
  });

  test.each([
    '{ viewer { family(forPersonId: "another") { person { firstName } } } }',
    'mutation { detailsCorrect(input: {}, forPersonId: "another") { userErrors { code } } }',
    'mutation { relativeInvite(input: { name: "Luis", address: "5595550199" }) { userErrors { code } } }',
    'mutation { relativeAccept(id: "00000000-0000-4000-8000-000000000000") { userErrors { code } } }',
  ])('is refused %s', async (document) => {
    expect((await rosa.request(document)).errors[0].extensions.reason).toBe('SHARED_SIGN_IN');
  });

  test('adds and corrects a child', async () => {
    await rosa.mutate(CHILD_ADD, { input: { firstName: 'Mateo', lastName } });
    await rosa.mutate(CHILD_CORRECT, { id: (await familyOf(rosa)).children[0].id, input: { grade: 2 } });
    expect((await familyOf(rosa)).children).toMatchObject([{ grade: 2 }]);
  });

  test('adds another phone, which does not sign in as her', async () => {
    const number = newPhone();
    await rosa.mutate(DETAILS_CORRECT, { input: { otherPhones: [{ number }] } });
    const { device } = await prove(site, number);
    expect(await viewerOf(device)).toMatchObject({ fullName: null, email: null });
    expect((await readPerson(admin, record, 'accounts { id }')).accounts).toHaveLength(1);
  });

  test('sees and ends a trust that the office named', async () => {
    const diego = await site.as('stranger', { fullName: 'Diego Luna' });
    const input = { name: 'Diego', address: diego.account.email };
    await office.mutate(OFFICE_INVITE, { personId: record.id, input, isPresent: true });
    const id = await accept(diego);
    await diego.mutate(DETAILS_CORRECT, { forPersonId: record.id, input: { nickname: 'Rosita' } });
    expect(await rosa.query('{ viewer { trustedRelatives { id } } }')).toEqual({ trustedRelatives: [{ id }] });
    expect(await actsFor(rosa)).toMatchObject([{ relativeName: 'Diego Luna' }]);
    await rosa.mutate(END, { id });
    expect(await helping(diego)).toEqual([]);
  });
});
