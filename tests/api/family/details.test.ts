import { describe, expect, test } from 'vitest';
import { addDays } from '#platform/time/days.ts';
import { mutation } from '../../support/caller.ts';
import { inDays } from '../../support/clock.ts';
import { ADDRESS_CORRECT, CHILD_ADD, CHILD_CORRECT, DETAILS_CORRECT, familyOf, surname } from '../../support/family.ts';
import {
  addPerson,
  downloadOf,
  HOUSEHOLD_CREATE,
  memberOnRecord,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
} from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, pastor] = [await site.as('office'), await site.as('pastor')];

const NEW_ADDRESS = { street: '9 Elm St', city: 'Clovis', region: 'CA', postalCode: '93611' };
const BORN = `${Number(inDays(0).slice(0, 4)) - 8}-05-04`;
const MARK_SEEN = mutation('detailChangesMarkSeen', { ids: '[ID!]!' });
const CLAIM_ACCEPT = mutation('childClaimAccept', { id: 'ID!', sameAsId: 'ID' });
const FIELD_CREATE = mutation('customFieldCreate', { input: 'CustomFieldInput!' }, 'customField { id }');

async function changesTo(lastName, staff = office, isSeen = false) {
  const fields = 'id role author housemates person { name } differences { label before after }';
  const { nodes } = await staff.query(`{ detailChanges(first: 100, isSeen: ${isSeen}) { nodes { ${fields} } } }`);
  return nodes.filter(({ person }) => person.name.includes(lastName));
}

async function claimsOf({ personId }) {
  const { nodes } = await office.query('{ childClaims { nodes { id parent { id } lookalikes { id } } } }');
  return nodes.filter(({ parent }) => parent.id === personId);
}

const recordsNamed = (lastName, firstName = 'Mateo') =>
  site.sql('SELECT * FROM person WHERE last_name = $1 AND first_name = $2', [lastName, firstName]);

let couples = 0;

async function couple() {
  // A given name and a birthday are enough to look like another test's child.
  const birthDate = addDays(BORN, (couples += 1));
  const lastName = surname();
  const [ana, luis] = [await memberOnRecord(site, `Ana ${lastName}`), await memberOnRecord(site, `Luis ${lastName}`)];
  const input = { name: lastName, street: '1 Oak Ave', city: 'Fresno' };
  const { household } = await office.mutate(HOUSEHOLD_CREATE, { personId: ana.personId, input });
  await office.mutate(PERSON_UPDATE, { id: luis.personId, input: { householdId: household.id } });
  return { ana, luis, lastName, householdId: household.id, mateo: { firstName: 'Mateo', lastName, birthDate } };
}

describe('a member corrects her details', async () => {
  const { ana, lastName } = await couple();
  const input = {
    firstName: 'Ana María',
    birthDate: '1948-03-01',
    otherPhones: [{ number: '559 555 0142', kind: 'home' }],
  };

  test('the office sees before and after, once however often it is sent', async () => {
    await ana.mutate(DETAILS_CORRECT, { input });
    await ana.mutate(DETAILS_CORRECT, { input });
    expect(await changesTo(lastName)).toMatchObject([
      {
        role: 'self',
        differences: [
          { label: 'Name', before: `Ana ${lastName}`, after: `Ana María ${lastName}` },
          { label: 'Birthday', before: null, after: 'March 1, 1948' },
          { label: 'Other phones', before: null, after: '(559) 555-0142 (Home)' },
        ],
      },
    ]);
  });

  test('it is on the timeline, in the reader’s language', async () => {
    const { timeline } = await readPerson(office.with({ language: 'es' }), { id: ana.personId }, 'timeline { detail }');
    expect(timeline[0].detail).toContain('Cumpleaños: 1 de marzo de 1948');
  });

  test('her account takes the new name', async () => {
    expect(await ana.query('{ viewer { fullName } }')).toEqual({ fullName: `Ana María ${lastName}` });
  });

  test('a new name waits for the treasurer, as anyone could take a donor’s', async () => {
    const holds = await site.sql("SELECT scope FROM record_hold WHERE person_id = $1 AND kind = 'identity'", [
      ana.personId,
    ]);
    expect(holds).toContainEqual({ scope: 'admin:giving' });
  });

  test('the dashboard counts it until it is marked as seen', async () => {
    const counted = async () =>
      (await office.query('{ attentionItems { topic count } }')).find(({ topic }) => topic === 'detailChanges');
    expect(await counted()).toMatchObject({ count: 1 });
    await office.mutate(MARK_SEEN, { ids: (await changesTo(lastName)).map(({ id }) => id) });
    expect(await counted()).toBeUndefined();
    expect(await changesTo(lastName, office, true)).toHaveLength(1);
  });

  test('a form that was opened before the office’s edit does not undo it', async () => {
    const { version } = (await familyOf(ana)).person;
    await office.mutate(PERSON_UPDATE, { id: ana.personId, input: { birthDate: '1948-03-02' } });
    expect(await ana.problem(DETAILS_CORRECT, { input, version })).toMatchObject({ code: 'EDIT_CONFLICT' });
  });

  test.each([
    [{ birthDate: BORN }, 'BIRTH_DATE_OF_CHILD', 'birthDate'],
    [{ firstName: ' ' }, 'REQUIRED', 'firstName'],
    [{ otherPhones: [{ number: '12' }] }, 'INVALID_PHONE', 'otherPhones.0.number'],
  ])('%j is refused', async (bad, code, field) => {
    expect(await ana.problem(DETAILS_CORRECT, { input: bad })).toMatchObject({ code, field });
  });
});

test('of the church’s own fields, a member sees and changes only those for herself', async () => {
  const { ana } = await couple();
  const add = async (name, audience) =>
    (await office.mutate(FIELD_CREATE, { input: { name: { en: name }, type: 'text', audience } })).customField.id;
  const [own, closed] = [await add('Shirt size', 'self'), await add('Key number', 'office')];
  await office.mutate(PERSON_UPDATE, { id: ana.personId, input: { customValues: [{ fieldId: closed, value: '7' }] } });
  await ana.mutate(DETAILS_CORRECT, { input: { customValues: [{ fieldId: own, value: 'M' }] } });
  expect(
    await ana.problem(DETAILS_CORRECT, { input: { customValues: [{ fieldId: closed, value: '8' }] } }),
  ).toMatchObject({ code: 'NOT_FOUND' });
  expect((await familyOf(ana)).fields).toEqual([{ id: own, name: 'Shirt size', value: 'M' }]);
  expect(await site.sql('SELECT custom_values FROM person WHERE id = $1', [ana.personId])).toEqual([
    { custom_values: { [own]: 'M', [closed]: '7' } },
  ]);
});

describe('an address', () => {
  test('changes for everyone at home, and is on each one’s timeline', async () => {
    const { ana, luis, lastName } = await couple();
    expect((await familyOf(ana)).home).toMatchObject({ housemates: [`Luis ${lastName}`], canMoveAlone: true });
    await ana.mutate(ADDRESS_CORRECT, { input: NEW_ADDRESS });
    expect((await familyOf(luis)).home.street).toBe('9 Elm St');
    expect(await changesTo(lastName)).toMatchObject([{ housemates: [`Luis ${lastName}`] }]);
    const { timeline } = await readPerson(office, { id: luis.personId }, 'timeline { detail }');
    expect(timeline[0].detail).toBe('Address: 9 Elm St, Clovis, CA 93611 (before: 1 Oak Ave, Fresno)');
  });

  test('of one who moved alone is not shown to those who stay', async () => {
    const { ana, luis } = await couple();
    await ana.mutate(ADDRESS_CORRECT, { input: NEW_ADDRESS, movesAlone: true });
    await ana.mutate(ADDRESS_CORRECT, { input: NEW_ADDRESS, movesAlone: true });
    expect((await familyOf(ana)).home).toMatchObject({ street: '9 Elm St', housemates: [] });
    expect((await familyOf(luis)).home).toMatchObject({ street: '1 Oak Ave', housemates: [] });
    const download = JSON.stringify(await downloadOf(luis));
    expect(download).toContain('1 Oak Ave');
    expect(download).not.toContain('Elm');
  });

  test('cannot leave children with no adult', async () => {
    const lastName = surname();
    const ana = await memberOnRecord(site, `Ana ${lastName}`);
    await ana.mutate(CHILD_ADD, { input: { firstName: 'Mateo', lastName } });
    expect(await ana.problem(ADDRESS_CORRECT, { input: NEW_ADDRESS, movesAlone: true })).toMatchObject({
      code: 'CHILDREN_LEFT_ALONE',
    });
  });
});

describe('a child', () => {
  test('whom both parents add at once is one record', async () => {
    const { ana, luis, lastName, mateo, householdId } = await couple();
    const answers = await Promise.all([ana, luis, ana].map((parent) => parent.mutate(CHILD_ADD, { input: mateo })));
    expect(answers.filter(({ wasThere }) => !wasThere)).toHaveLength(1);
    expect(await recordsNamed(lastName)).toMatchObject([{ is_child: true, household_id: householdId }]);
  });

  test('whom the office entered under another surname gains what was blank', async () => {
    const { ana, mateo, householdId } = await couple();
    await addPerson(office, `Matéo ${surname()}`, {
      isChild: true,
      householdId,
      birthDate: `-${mateo.birthDate.slice(4)}`,
    });
    await ana.mutate(CHILD_ADD, { input: { ...mateo, grade: 3, allergies: 'Peanuts' } });
    expect((await familyOf(ana)).children).toMatchObject([
      { birthDate: mateo.birthDate, grade: 3, allergies: 'Peanuts' },
    ]);
  });

  test('added again with other allergies loses neither in silence', async () => {
    const { ana, luis, mateo } = await couple();
    await ana.mutate(CHILD_ADD, { input: { ...mateo, allergies: 'Peanuts' } });
    expect(await luis.problem(CHILD_ADD, { input: { ...mateo, allergies: 'Milk' } })).toMatchObject({
      code: 'CHILD_ALREADY_THERE',
    });
  });

  test('and a twin are two', async () => {
    const { ana, mateo } = await couple();
    for (const firstName of ['Mario', 'María']) await ana.mutate(CHILD_ADD, { input: { ...mateo, firstName } });
    expect((await familyOf(ana)).children).toHaveLength(2);
  });

  test('is corrected by either parent, and only a pastor reads the allergies', async () => {
    const { ana, luis, lastName, mateo } = await couple();
    await ana.mutate(CHILD_ADD, { input: { ...mateo, allergies: 'Peanuts' } });
    await luis.mutate(CHILD_CORRECT, { id: (await familyOf(luis)).children[0].id, input: { allergies: 'Milk' } });
    expect((await changesTo(lastName, pastor))[0]).toMatchObject({
      role: 'parent',
      differences: [{ before: 'Peanuts', after: 'Milk' }],
    });
    expect(JSON.stringify(await changesTo(lastName))).not.toMatch(/Peanuts|Milk/);
  });

  test('of another household, or a spouse, cannot be corrected', async () => {
    const [{ ana, luis, mateo }, other] = [await couple(), await couple()];
    await ana.mutate(CHILD_ADD, { input: mateo });
    const { id } = (await familyOf(ana)).children[0];
    expect(await other.ana.problem(CHILD_CORRECT, { id, input: { grade: 1 } })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await ana.problem(CHILD_CORRECT, { id: luis.personId, input: { grade: 1 } })).toMatchObject({
      code: 'NOT_FOUND',
    });
  });

  test('who is 18 is not added', async () => {
    const { ana, mateo } = await couple();
    expect(await ana.problem(CHILD_ADD, { input: { ...mateo, birthDate: '1990-01-01' } })).toMatchObject({
      code: 'BIRTH_DATE_OF_ADULT',
    });
  });
});

describe('a child who is on record outside the household', async () => {
  const lastName = surname();
  const onRecord = await addPerson(pastor, `Mateo ${lastName}`, { isChild: true, birthDate: BORN, allergies: 'Bees' });
  const visitor = await site.as('stranger', { fullName: 'Eva Ruiz' });

  test('looks to whoever typed the name just like a new one', async () => {
    const other = await site.as('stranger', { fullName: 'Eva Ruiz' });
    const unknown = surname();
    const seenBy = async (caller, name) => {
      const answer = await caller.mutate(CHILD_ADD, {
        input: { firstName: 'Mateo', lastName: name, allergies: 'Milk' },
      });
      return JSON.stringify([answer, await familyOf(caller)])
        .replaceAll(name, '')
        .replace(/"id":"[^"]+"/g, '');
    };
    expect(await seenBy(visitor, lastName)).toBe(await seenBy(other, unknown));
    expect(await recordsNamed(lastName)).toHaveLength(1);
  });

  test('is not changed by a correction', async () => {
    await visitor.mutate(CHILD_CORRECT, { id: (await familyOf(visitor)).children[0].id, input: { grade: 2 } });
    expect((await familyOf(visitor)).children).toMatchObject([{ grade: 2 }]);
    expect(await recordsNamed(lastName)).toMatchObject([{ graduation_year: null, household_id: null }]);
  });

  test('joins a parent when the office says so, with both allergies', async () => {
    const ana = await memberOnRecord(site, `Ana ${surname()}`);
    await ana.mutate(CHILD_ADD, { input: { firstName: 'Mateo', lastName, allergies: 'Milk' } });
    const [{ id, lookalikes }] = await claimsOf(ana);
    expect(lookalikes).toEqual([{ id: onRecord.id }]);
    await office.mutate(CLAIM_ACCEPT, { id, sameAsId: onRecord.id });
    expect((await familyOf(ana)).children).toMatchObject([{ id: onRecord.id }]);
    expect(await readPerson(pastor, onRecord, 'allergies')).toEqual({ allergies: 'Bees\nMilk' });
  });

  test('gets a record of its own when the office says that it is another', async () => {
    const [{ person_id: personId }] = await site.sql('SELECT person_id FROM account WHERE id = $1', [
      visitor.account.id,
    ]);
    await office.mutate(CLAIM_ACCEPT, { id: (await claimsOf({ personId }))[0].id });
    expect(await recordsNamed(lastName)).toHaveLength(2);
    expect((await familyOf(visitor)).children).toMatchObject([{ grade: 2, allergies: 'Milk' }]);
  });
});

describe('someone who typed a member’s name', () => {
  async function namesake(lastName) {
    const visitor = await site.as('stranger', { fullName: `Ana ${lastName}` });
    await familyOf(visitor);
    const [{ person_id: id }] = await site.sql('SELECT person_id FROM account WHERE id = $1', [visitor.account.id]);
    return Object.assign(visitor, { personId: id });
  }

  test('learns nothing of a household that the office puts them in', async () => {
    const { lastName, householdId, mateo } = await couple();
    const visitor = await namesake(lastName);
    await office.mutate(PERSON_UPDATE, { id: visitor.personId, input: { householdId } });
    expect(await familyOf(visitor)).toMatchObject({ home: null, children: [] });
    expect(JSON.stringify(await downloadOf(visitor))).not.toContain('Oak Ave');
    const { directoryListing } = await visitor.query('{ viewer { directoryListing { available { address } } } }');
    expect(directoryListing.available.address).toBeNull();
    expect(await visitor.problem(ADDRESS_CORRECT, { input: NEW_ADDRESS })).toMatchObject({
      code: 'FAMILY_NEEDS_RECORD',
    });
    expect(await visitor.problem(CHILD_ADD, { input: mateo })).toMatchObject({ code: 'FAMILY_NEEDS_RECORD' });
  });

  test('gets nothing by being merged with her', async () => {
    const lastName = surname();
    const member = await addPerson(office, `Ana ${lastName}`, { status: 'member' });
    const visitor = await namesake(lastName);
    await office.mutate(PERSON_MERGE, { fromId: visitor.personId, intoId: member.id });
    expect(await familyOf(visitor)).toBeNull();
    expect(await visitor.problem(DETAILS_CORRECT, { input: { firstName: 'X' } })).toMatchObject({
      code: 'FAMILY_NEEDS_RECORD',
    });
  });
});
