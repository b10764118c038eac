import { describe, expect, test } from 'vitest';
import { addPerson, CANCEL, CREATE, follow, NEWS, newTag, SCHEDULE, SEND, UPDATE } from '../../support/campaigns.ts';
import { inDays, travel } from '../../support/clock.ts';
import { integrator } from '../../support/content.ts';
import { addGroup, GROUP, leaderViewOf } from '../../support/groups.ts';
import { openLedger } from '../../support/ledger.ts';
import {
  all,
  crowdsOn,
  FIELD_CREATE,
  FIELD_DELETE,
  FIELD_UPDATE,
  GROUP_ADD,
  LIST_CREATE,
  LIST_DELETE,
  LIST_UPDATE,
  namesIn,
  PEOPLE,
  PEOPLE_UPDATE,
  readList,
  saveList,
  when,
} from '../../support/lists.ts';
import { PERSON_DELETE, PERSON_UPDATE, readPerson } from '../../support/people.ts';
import { PRINT, PRINT_PREVIEW } from '../../support/printing.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [admin, pastor, office] = [await site.as('admin'), await site.as('pastor'), await site.as('office')];
const peopleOnly = await integrator(site, 'admin:people');
const ledger = await openLedger(site);

const EXPORT = `mutation ($selection: PeopleSelectionInput) {
  peopleExport(format: csv, selection: $selection) { userErrors { code } } }`;

async function addField(audience) {
  const { customField } = await admin.mutate(FIELD_CREATE, {
    input: { name: { en: newTag(), es: newTag() }, type: 'text', audience },
  });
  return { id: customField.id, isSet: when(`custom:${customField.id}`, 'isSet') };
}

const crowd = crowdsOn(site);

const draftTo = async (staff, { id }, more = {}) =>
  (await staff.mutate(CREATE, { input: { ...NEWS, audience: { listId: id }, ...more } })).campaign.id;
const schedule = (staff, id) => staff.mutate(SCHEDULE, { id, input: { day: inDays(1), time: '09:00' } });
const recipientsOf = async (staff, id) => (await follow(staff, id)).recipients.map(({ name }) => name.split(' ')[0]);

describe('a saved list', () => {
  test('follows the records', async () => {
    const { people, tagged } = await crowd('Ana', 'Bea');
    const list = await saveList(office, newTag(), tagged, when('language', 'is', 'es'));
    await office.mutate(PERSON_UPDATE, { id: people[1].id, input: { language: 'es' } });
    expect([list.count, (await readList(office, list)).count, await namesIn(office, { listId: list.id })]).toEqual([
      0,
      1,
      'Bea',
    ]);
  });

  test('is renamed without its rules, and not from a stale form', async () => {
    const { id, version } = await saveList(office, newTag(), (await crowd('Ana')).tagged);
    expect((await pastor.mutate(LIST_UPDATE, { id, version, input: { name: 'Ujieres' } })).list).toMatchObject({
      name: 'Ujieres',
      count: 1,
    });
    expect((await office.problem(LIST_UPDATE, { id, version, input: { name: 'Ushers' } })).code).toBe('EDIT_CONFLICT');
  });

  test('needs a condition, and a name of its own', async () => {
    await saveList(office, 'Jóvenes', when('isChild', 'isSet'));
    const codeOf = async (input) => (await office.problem(LIST_CREATE, { input })).code;
    expect(await codeOf({ name: 'JOVENES', rules: all(when('isChild', 'isSet')) })).toBe('LIST_NAME_TAKEN');
    expect(await codeOf({ name: 'Empty', rules: all() })).toBe('LIST_NEEDS_CONDITION');
  });

  test('that was deleted is an error, and never everyone', async () => {
    const { id } = await saveList(office, newTag(), when('isChild', 'isSet'));
    await office.mutate(LIST_DELETE, { id });
    for (const listId of [id, '']) expect(await office.refusal(PEOPLE, { selection: { listId } })).toBe('NOT_FOUND');
  });
});

describe('a campaign to a list', () => {
  test('goes to those who are on it when it starts, by the rules of that moment', async () => {
    const script = await integrator(site, 'admin:people', 'admin:messages');
    const [first, second] = [await crowd('Ana'), await crowd('Bea')];
    const list = await saveList(office, newTag(), first.tagged);
    const id = await draftTo(office, list);
    await schedule(office, id);
    expect((await readList(office, list)).uses).toEqual([{ name: 'This week', isScheduled: true }]);
    await office.mutate(LIST_UPDATE, { id: list.id, input: { rules: all(second.tagged) } });
    await addPerson(site, { firstName: 'Cora', tags: [second.tag] });
    travel({ days: 2 });
    await site.runJobs();
    await script.mutate(LIST_DELETE, { id: list.id });
    expect(await recipientsOf(script, id)).toEqual(['Bea', 'Cora']);
    expect((await script.query(`{ campaign(id: "${id}") { list { id name } } }`)).list).toEqual({
      id: null,
      name: list.name,
    });
  });

  test('keeps the list from being deleted, and from being redirected by someone who sends no messages', async () => {
    const list = await saveList(office, newTag(), (await crowd('Ana')).tagged);
    const id = await draftTo(office, list);
    expect((await office.problem(LIST_DELETE, { id: list.id })).code).toBe('LIST_IN_USE');
    await schedule(office, id);
    const input = { rules: all(when('email', 'isSet')) };
    expect((await peopleOnly.problem(LIST_UPDATE, { id: list.id, input })).code).toBe('LIST_SCHEDULED');
    expect((await readList(peopleOnly, list)).uses).toEqual([{ name: null, isScheduled: true }]);
    await office.mutate(CANCEL, { id });
  });

  test('is narrowed by the released statuses, which leave the list in place', async () => {
    const { tagged } = await crowd('Ana', { firstName: 'Bea', status: 'visitor' });
    await crowd({ firstName: 'Cora', status: 'visitor' });
    const id = await draftTo(office, await saveList(office, newTag(), tagged));
    await office.mutate(UPDATE, { id, input: { audience: { statuses: ['visitor'] } } });
    expect(await recipientsOf(office, id)).toEqual(['Bea']);
  });

  test('reaches the inactive only if the list names that status', async () => {
    const { tagged } = await crowd({ status: 'inactive' });
    const copiesOf = async (...conditions) =>
      (await follow(office, await draftTo(office, await saveList(office, newTag(), ...conditions)))).copies;
    expect([await copiesOf(tagged), await copiesOf(tagged, when('status', 'is', 'inactive'))]).toEqual([0, 1]);
  });

  test('goes to nobody once a field of the list is deleted, and the dashboard says so', async () => {
    const script = await integrator(site, 'admin:portal', 'admin:people', 'admin:messages');
    const field = await addField('office');
    const list = await saveList(office, newTag(), (await crowd('Ana')).tagged, { ...field.isSet, isNegated: true });
    const id = await draftTo(office, list);
    await schedule(office, id);
    await office.mutate(FIELD_DELETE, { id: field.id });
    travel({ days: 2 });
    await site.runJobs();
    expect(await follow(script, id)).toMatchObject({ status: 'draft', copies: 0, deliveries: {} });
    expect(await script.query('{ attentionItems { topic count } }')).toContainEqual({
      topic: 'missedMessages',
      count: 1,
    });
    expect((await script.problem(SEND, { id })).code).toBe('LIST_BROKEN');
    expect(await readList(script, list)).toMatchObject({
      count: null,
      description: expect.stringContaining('was deleted'),
    });
  });
});

describe('whoever may not use a criterion', () => {
  const QUIET = `query ($person: ID!) { peopleLists { totalCount nodes { name } } campaigns { totalCount }
    translationGaps { totalCount } person(id: $person) { timeline { title } } }`;

  /** A list, a campaign that went to it and a draft. Returns a check that the reader can learn nothing of them. */
  async function plant(reader, condition, person) {
    const before = await reader.request(QUIET, { person: person.id });
    expect(before.errors).toBeUndefined();
    const list = await saveList(admin, newTag(), condition);
    const sent = await draftTo(admin, list);
    await admin.mutate(SEND, { id: sent });
    await site.runJobs();
    const draft = await draftTo(admin, list, { subject: { en: 'Hi' }, body: { en: 'Hi' } });
    return async function expectHidden() {
      const selection = { listId: list.id };
      expect(await reader.request(QUIET, { person: person.id })).toEqual(before);
      expect(await readList(reader, list)).toBeNull();
      expect(await reader.refusal(PEOPLE, { selection })).toBe('NOT_FOUND');
      expect(
        await reader.refusal(
          `{ campaignEstimate(input: { audience: { listId: "${list.id}" } }) { reach { copies } } }`,
        ),
      ).toBe('NOT_FOUND');
      expect(await reader.refusal(PRINT_PREVIEW, { input: { kind: 'labels', people: selection } })).toBe('NOT_FOUND');
      for (const id of [sent, draft]) expect(await reader.query(`{ campaign(id: "${id}") { id } }`)).toBeNull();
      for (const [change, variables] of [
        [PEOPLE_UPDATE, { selection, input: { addTags: ['Found'] } }],
        [LIST_UPDATE, { id: list.id, input: { name: 'Mine' } }],
        [PRINT, { input: { kind: 'labels', people: selection } }],
        [EXPORT, { selection }],
        [LIST_DELETE, { id: list.id }],
        [SEND, { id: draft }],
      ]) {
        expect((await reader.problem(change, variables)).code).toBe('NOT_FOUND');
      }
      const namesake = await saveList(reader, list.name, when('isChild', 'isSet'));
      await reader.mutate(LIST_DELETE, { id: namesake.id });
      expect(await recipientsOf(admin, sent)).toEqual([person.firstName]);
    };
  }

  test.each([
    ['giving', pastor],
    ['pledges', pastor],
    ['allergies', office],
    ['backgroundCheckedOn', office],
    ['groups', peopleOnly],
    ['attendance', peopleOnly],
    ['served', peopleOnly],
  ])('is neither offered nor answered %s', async (key, reader) => {
    expect(await reader.query(`{ listCriteria(key: "${key}") { key } }`)).toEqual([]);
    const selection = { rules: all(when(key, 'isSet')) };
    expect(await reader.refusal(PEOPLE, { selection })).toBe('FORBIDDEN');
    expect(await reader.refusal(PEOPLE_UPDATE, { selection, input: { language: 'es' } })).toBe('FORBIDDEN');
    expect(await reader.refusal(LIST_CREATE, { input: { name: 'Try', ...selection } })).toBe('FORBIDDEN');
  });

  test('learns nothing of a list of donors', async () => {
    const [donor] = (await crowd('Dora')).people;
    await ledger.giveOnline({ personId: donor.id, cents: 100 });
    await (
      await plant(pastor, when('giving', 'isSet'), donor)
    )();
  });

  test('learns nothing of a list of a private group', async () => {
    const [member] = (await crowd('Gael')).people;
    const group = await addGroup(admin, { admission: 'private' });
    await admin.mutate(GROUP.addPerson, { groupId: group.id, personId: member.id });
    const reader = await integrator(site, 'admin:portal', 'admin:people', 'admin:messages');
    await (
      await plant(reader, when('groups', 'is', group.id), member)
    )();
  });

  test('loses a list when its field is closed to them, and does not regain it when the field is deleted', async () => {
    const field = await addField('office');
    const [person] = (await crowd({ firstName: 'Inés', customValues: { [field.id]: 'x' } })).people;
    const expectHidden = await plant(office, field.isSet, person);
    await admin.mutate(FIELD_UPDATE, { id: field.id, input: { audience: 'pastoral' } });
    await expectHidden();
    await admin.mutate(FIELD_DELETE, { id: field.id });
    await expectHidden();
  });

  test('does not find a list’s name in the audit log', async () => {
    await saveList(admin, 'Zebra donors', when('giving', 'isSet'));
    expect(JSON.stringify(await admin.query('{ auditEntries { nodes { subject details } } }'))).not.toContain('Zebra');
  });
});

describe('a change to many people', () => {
  test('tags in the spelling in use, and says who was left out', async () => {
    const full = Array.from({ length: 49 }, (_, index) => `t${index}`);
    const { people } = await crowd(
      'Ana',
      { firstName: 'Bea', tags: ['Oración'] },
      { firstName: 'Cora', tags: full },
      'Dora',
    );
    await office.mutate(PERSON_DELETE, { id: people[3].id });
    const selection = { personIds: people.map(({ id }) => id) };
    expect(await office.mutate(PEOPLE_UPDATE, { selection, input: { addTags: ['oracion'] } })).toMatchObject({
      changedCount: 1,
      leftOut: [
        { reason: 'unchanged', count: 1, names: ['Bea Reader'] },
        { reason: 'tooManyTags', count: 1, names: ['Cora Reader'] },
        { reason: 'gone', count: 1, names: [] },
      ],
    });
    expect((await readPerson(office, people[0])).tags.at(-1)).toBe('Oración');
  });

  test('untags only those whom the search finds', async () => {
    const { tag, selection } = await crowd('Ana', 'Bea');
    await office.mutate(PEOPLE_UPDATE, {
      selection: { filter: { tag, search: 'bea' } },
      input: { removeTags: [tag.toUpperCase()] },
    });
    expect(await namesIn(office, selection)).toBe('Ana');
  });

  test('sets the language, so that an open form conflicts, and changes nobody the second time', async () => {
    const { people, selection } = await crowd('Ana', 'Bea');
    const set = async () => (await office.mutate(PEOPLE_UPDATE, { selection, input: { language: 'es' } })).changedCount;
    expect([await set(), await set()]).toEqual([2, 0]);
    const stale = { id: people[0].id, version: 1, input: { language: 'en' } };
    expect((await office.problem(PERSON_UPDATE, stale)).code).toBe('EDIT_CONFLICT');
  });

  test('takes an empty list of people for nobody', async () => {
    const outcome = await office.mutate(PEOPLE_UPDATE, {
      selection: { personIds: [] },
      input: { addTags: ['Nobody'] },
    });
    expect(outcome).toMatchObject({ changedCount: 0, leftOut: [] });
  });

  test('never overfills a group: it adds nobody, or puts the rest on the waitlist', async () => {
    const { people, selection } = await crowd('Ana', 'Bea', 'Cora', { firstName: 'Eva', status: 'deceased' });
    const group = await addGroup(office, { capacity: 2 });
    await office.mutate(GROUP.addPerson, { groupId: group.id, personId: people[0].id });
    const variables = { groupId: group.id, selection };
    expect(await office.problem(GROUP_ADD, variables)).toMatchObject({
      code: 'GROUP_TOO_FEW_PLACES',
      params: { count: 2, places: 1 },
    });
    expect(await office.mutate(GROUP_ADD, { ...variables, joinsWaitlist: true })).toMatchObject({
      changedCount: 1,
      waitlistedCount: 1,
      leftOut: [
        { reason: 'unchanged', names: ['Ana Reader'] },
        { reason: 'deceased', names: ['Eva Reader'] },
      ],
    });
    expect((await leaderViewOf(office, group)).roster.map(({ name }) => name)).toEqual(['Ana Reader', 'Bea Reader']);
  });
});
