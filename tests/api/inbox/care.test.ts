import { describe, expect, test } from 'vitest';
import { startFirstVisits } from '#modules/inbox';
import { addDays } from '#platform/time/days.ts';
import { mutation } from '../../support/caller.ts';
import { inDays } from '../../support/clock.ts';
import {
  ASK_TO_JOIN,
  ASK_TO_MEET,
  emailsDuring,
  listed,
  newcomer,
  newPhone,
  onItem,
  PLAN_VISIT,
  replyIn,
  SERVICES,
  START_FOLLOW_UP,
  textFrom,
} from '../../support/inbox.ts';
import { downloadOf } from '../../support/people.ts';
import * as prayers from '../../support/prayer.ts';
import { recordHolds } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { office, pastor, enter, merge, signIn } = await recordHolds(site);
const moderator = await site.as('moderator');

const UPDATE = onItem('followUpUpdate', { input: 'FollowUpChangesInput!' });
const UPDATE_SIGN_UP = onItem('signUpUpdate', { input: 'FollowUpInput!' });
const DELETE = mutation('followUpDelete', { id: 'ID!' });
const START_MANY = mutation(
  'followUpsStart',
  { selection: 'PeopleSelectionInput!', input: 'FollowUpStartInput!' },
  'startedCount skippedCount',
);

const usual = () => ({ kind: 'hospital', assigneeId: pastor.account.id, dueOn: inDays(1) });
const start = async ({ id }, details = {}, staff = pastor) =>
  (await staff.mutate(START_FOLLOW_UP, { personId: id, input: { ...usual(), ...details } })).item;

async function followUpsOf({ id }, staff = pastor, view = 'all') {
  const fields = 'id kind name subject cents dueOn isConfidential assignee { id }';
  return (await staff.query(`{ followUps(personId: "${id}", view: ${view}, sort: due) { nodes { ${fields} } } }`))
    .nodes;
}
const stepsOf = async (person) => (await followUpsOf(person)).filter(({ kind }) => kind === 'firstVisit');
const mine = (staff, args = 'first: 100') =>
  staff.query(`{ myFollowUps(${args}) { totalCount nodes { id inbox name phone isOverdue }
    pageInfo { startCursor endCursor hasNextPage hasPreviousPage } } }`);
const waiting = async (staff) =>
  Object.fromEntries(
    (await staff.query('{ attentionItems { topic count } }')).map(({ topic, count }) => [topic, count]),
  );

describe('a follow-up from a profile', () => {
  test('keeps its amount to the cent, and its assignee is told without a name', async () => {
    const rosa = await enter();
    const emails = await emailsDuring(site, () => start(rosa, { kind: 'benevolence', cents: 12_345 }, office));
    expect(await followUpsOf(rosa, office)).toMatchObject([{ name: rosa.name, cents: 12_345 }]);
    expect(emails).toMatchObject([{ to: pastor.account.email, subject: 'Assigned to you: Benevolence request' }]);
    expect(emails[0].text).not.toContain('Rosa');
    expect(await listed(office, 'signUps', rosa.lastName)).toEqual([]);
  });

  test.each([
    [{ kind: 'benevolence' }, 'cents', 'REQUIRED'],
    [{ kind: 'benevolence', cents: -1 }, 'cents', 'INVALID_AMOUNT'],
    [{ cents: 500 }, 'cents', 'AMOUNT_NOT_BENEVOLENCE'],
    [{ kind: 'other' }, 'title', 'REQUIRED'],
    [{ assigneeId: '' }, 'assigneeId', 'REQUIRED'],
    [{ assigneeId: moderator.account.id }, 'assigneeId', 'ASSIGNEE_CANNOT_SEE'],
    [{ assigneeId: office.account.id, isConfidential: true }, 'assigneeId', 'ASSIGNEE_NOT_PASTOR'],
  ])('is refused with %j', async (details, field, code) => {
    const variables = { personId: (await enter()).id, input: { ...usual(), ...details } };
    expect(await pastor.problem(START_FOLLOW_UP, variables)).toMatchObject({ field, code });
  });

  test('sent twice at once is one, and with another amount is another', async () => {
    const rosa = await enter();
    await Promise.all([100, 100, 200].map((cents) => start(rosa, { kind: 'benevolence', cents })));
    expect((await followUpsOf(rosa)).map(({ cents }) => cents).sort()).toEqual([100, 200]);
  });

  test('can be corrected or deleted, but is never spam', async () => {
    const rosa = await enter();
    const { id } = await start(rosa, { kind: 'benevolence', cents: 100 });
    await office.mutate(UPDATE, { id, input: { cents: 250 } });
    expect(await followUpsOf(rosa)).toMatchObject([{ cents: 250 }]);
    expect((await office.problem(UPDATE, { id, input: { status: 'spam' } })).code).toBe('FOLLOW_UP_NOT_SPAM');
    await office.mutate(DELETE, { id });
    expect(await followUpsOf(rosa)).toEqual([]);
  });

  test('is absent from the person’s download but for the messages, and is erased with her', async () => {
    const rosa = await enter();
    const { id } = await start(rosa, { message: 'staff only', isConfidential: true });
    await pastor.mutate(replyIn('followUp'), { id, input: { channel: 'email', body: 'We will come by' } });
    await site.runJobs();
    const { signUpsAndRequests } = await downloadOf(await signIn(rosa.email));
    expect(signUpsAndRequests).toEqual([{ messages: [expect.objectContaining({ body: 'We will come by' })] }]);
    await site.sql('UPDATE account SET person_id = NULL WHERE person_id = $1', [rosa.id]);
    await office.mutate(mutation('personDelete', { id: 'ID!' }), { id: rosa.id });
    expect(await site.sql('SELECT FROM inbox_item WHERE id = $1', [id])).toEqual([]);
  });
});

describe('for a selection', () => {
  test('each living person gets one, once, and the assignee one notice', async () => {
    const people = [await enter(), await enter(), await enter({ status: 'deceased' })];
    const variables = { selection: { personIds: people.map(({ id }) => id) }, input: usual() };
    const emails = await emailsDuring(site, async () => {
      expect(await office.mutate(START_MANY, variables)).toMatchObject({ startedCount: 2, skippedCount: 1 });
      expect(await office.mutate(START_MANY, variables)).toMatchObject({ startedCount: 0, skippedCount: 3 });
    });
    expect(emails).toMatchObject([{ text: expect.stringContaining('/admin/my-follow-ups') }]);
  });

  test('more than 500 people are refused', async () => {
    await site.sql("INSERT INTO person (language, last_name) SELECT 'en', 'Crowd' FROM generate_series(1, 501)");
    expect((await office.problem(START_MANY, { selection: {}, input: usual() })).code).toBe('TOO_MANY_TO_FOLLOW_UP');
    await site.sql("DELETE FROM person WHERE last_name = 'Crowd'");
  });
});

describe('a confidential one', () => {
  test('that the office hands to a pastor leaves no trace for the office, in a notice or in the audit log', async () => {
    const rosa = await enter();
    const before = await waiting(office);
    const details = { kind: 'funeral', isConfidential: true, dueOn: inDays(-2) };
    const emails = await emailsDuring(site, async () => expect(await start(rosa, details, office)).toBeNull());
    expect(emails).toMatchObject([{ subject: 'Assigned to you: Confidential follow-up' }]);
    expect(await waiting(office)).toEqual(before);
    expect(await followUpsOf(rosa, office)).toEqual([]);
    expect(JSON.stringify(await office.query(`{ person(id: "${rosa.id}") { timeline { title } } }`))).not.toContain(
      'Funeral',
    );
    const [{ id }] = await followUpsOf(rosa);
    expect((await office.problem(UPDATE, { id, input: { isConfidential: false } })).code).toBe('NOT_FOUND');
    expect((await office.problem(DELETE, { id })).code).toBe('NOT_FOUND');
    expect(await site.sql("SELECT FROM audit_entry WHERE action ~ 'followUp' AND subject = $1", [rosa.name])).toEqual(
      [],
    );
  });

  test('stays closed through a merge by the office', async () => {
    const [rosa, twin] = [await enter(), await enter()];
    await start(rosa, { isConfidential: true });
    await merge(rosa, twin);
    expect(await followUpsOf(twin)).toMatchObject([{ isConfidential: true, name: twin.name }]);
    expect(await followUpsOf(twin, office)).toEqual([]);
  });

  test('needs a pastor as its assignee when it is made so later', async () => {
    const { id } = await start(await enter(), { assigneeId: office.account.id });
    expect((await office.problem(UPDATE, { id, input: { isConfidential: true } })).code).toBe('ASSIGNEE_NOT_PASTOR');
    const input = { isConfidential: true, assigneeId: pastor.account.id };
    expect((await office.mutate(UPDATE, { id, input })).item).toBeNull();
  });

  test('whose assignee loses the scope closes to him, and falls to the other pastors', async () => {
    const [former, rosa] = [await site.as('pastor'), await enter({ phone: newPhone() })];
    const { id } = await start(rosa, { isConfidential: true, assigneeId: former.account.id });
    await former.mutate(replyIn('followUp'), { id, input: { channel: 'text', body: 'How are you?' } });
    await site.sql("UPDATE account SET roles = '{office}' WHERE id = $1", [former.account.id]);
    expect((await mine(former)).totalCount).toBe(0);
    expect(await followUpsOf(rosa, pastor, 'unassigned')).toMatchObject([{ id }]);
    const emails = await emailsDuring(site, () => textFrom(site, rosa, rosa.phone, 'Better, okapi'));
    expect(emails.map(({ to }) => to)).toEqual([pastor.account.email]);
    expect(await listed(office, 'signUps', 'okapi')).toEqual([]);
  });
});

describe('my follow-ups', () => {
  test('join every inbox, the overdue first, in pages that go both ways', async () => {
    const [me, rosa] = [await site.as('pastor'), await enter({ phone: newPhone() })];
    const due = (days) => ({ assigneeId: me.account.id, dueOn: days === null ? null : inDays(days) });
    const [joiner, asker] = [newcomer(), newcomer()];
    await site.guest().mutate(ASK_TO_JOIN, { input: joiner });
    await site.guest().mutate(ASK_TO_MEET, { input: asker });
    const [[signUp], [meeting]] = [
      await listed(me, 'signUps', joiner.lastName),
      await listed(me, 'meetingRequests', asker.lastName),
    ];
    const prayer = await prayers.ask(await site.as('member'), 'For work', { isAnonymous: true });
    await me.mutate(UPDATE_SIGN_UP, { id: signUp.id, input: due(null) });
    await me.mutate(onItem('meetingRequestUpdate', { input: 'FollowUpInput!' }), { id: meeting.id, input: due(0) });
    await me.mutate(prayers.FOLLOW_UP, { id: prayer.id, input: due(-1) });
    await start(rosa, due(-3));
    await me.mutate(UPDATE, { id: (await start(rosa, due(-9))).id, input: { status: 'done' } });

    const first = await mine(me, 'first: 2');
    expect(first).toMatchObject({ totalCount: 4, pageInfo: { hasNextPage: true } });
    expect(first.nodes).toMatchObject([
      { inbox: 'followUps', name: rosa.name, phone: rosa.phone, isOverdue: true },
      { inbox: 'prayers', name: null, phone: null, isOverdue: true },
    ]);
    const second = await mine(me, `first: 2, after: "${first.pageInfo.endCursor}"`);
    expect(second).toMatchObject({
      nodes: [{ inbox: 'meetings' }, { inbox: 'signUps' }],
      pageInfo: { hasNextPage: false },
    });
    const back = await mine(me, `first: 2, before: "${second.pageInfo.startCursor}"`);
    expect(back).toMatchObject({ nodes: first.nodes, pageInfo: { hasPreviousPage: false } });
    expect((await waiting(me)).myFollowUps).toBe(4);
    await site.sql('UPDATE account SET is_disabled = true WHERE id = $1', [me.account.id]);
  });

  test('give a moderator her prayer, without the phone that is for pastors', async () => {
    const { id } = await prayers.ask(await site.as('member', { phone: newPhone() }), 'For rain');
    await pastor.mutate(prayers.FOLLOW_UP, { id, input: { assigneeId: moderator.account.id } });
    expect((await mine(moderator)).nodes).toMatchObject([{ id, phone: null }]);
  });
});

describe('a first visit', () => {
  const card = (person, details = {}) =>
    start(person, { kind: 'visitorCard', assigneeId: office.account.id, ...details });

  async function planVisit(who, week = 1) {
    const [{ id: serviceId, dates }] = await site.guest().query(SERVICES);
    await site
      .guest()
      .mutate(PLAN_VISIT, { input: { ...who, serviceId, day: dates[week].day, adults: 1, children: 0 } });
    const [item] = await listed(office, 'signUps', who.lastName);
    return { ...item, day: dates[week].day };
  }

  test('that is planned starts the steps from its service, once, and they follow its assignee', async () => {
    const who = newcomer();
    const { id, person, day } = await planVisit(who);
    await office.mutate(UPDATE_SIGN_UP, { id, input: { assigneeId: pastor.account.id } });
    await planVisit(who, 2);
    await card(person);
    await startFirstVisits(site.ctx(), [person.id], { day });
    expect(await stepsOf(person)).toMatchObject(
      [1, 5, 21].map((days) => ({ dueOn: addDays(day, days), assignee: { id: pastor.account.id } })),
    );
  });

  test('on a card starts them in the reader’s language, and not again after they are deleted', async () => {
    const rosa = await enter();
    await card(rosa, { visitedOn: inDays(-1) });
    const [, step] = (await followUpsOf(rosa, office.with({ language: 'es' }))).toReversed();
    expect(step).toMatchObject({ subject: 'Llamarle e invitarle a volver', dueOn: inDays(4) });
    for (const { id } of await stepsOf(rosa)) await office.mutate(DELETE, { id });
    await card(rosa, { message: 'Came again' });
    expect(await stepsOf(rosa)).toEqual([]);
  });

  test('starts nothing for a member, a confidential card or a record that was only entered', async () => {
    const [member, discreet, entered] = [await enter({ status: 'member' }), await enter(), await enter()];
    await card(member);
    await start(discreet, { kind: 'visitorCard', isConfidential: true });
    for (const person of [member, discreet, entered]) expect(await stepsOf(person)).toEqual([]);
  });

  test('that proves to be spam takes its steps along, and brings them back when rescued', async () => {
    const { id, person } = await planVisit(newcomer());
    await office.mutate(UPDATE_SIGN_UP, { id, input: { status: 'spam' } });
    expect(await stepsOf(person)).toEqual([]);
    await office.mutate(UPDATE_SIGN_UP, { id, input: { status: 'new' } });
    expect(await stepsOf(person)).toHaveLength(3);
  });

  test('on two records that are merged leaves each step once, and the one that was done', async () => {
    const [rosa, twin] = [await enter(), await enter()];
    for (const person of [rosa, twin]) await card(person);
    const [{ id }] = await stepsOf(rosa);
    await office.mutate(UPDATE, { id, input: { status: 'done' } });
    await merge(rosa, twin);
    expect(await stepsOf(twin)).toMatchObject([{ id }, {}, {}]);
  });

  test('follows the steps as edited, which leaves those under way alone', async () => {
    const [early, late] = [await enter(), await enter()];
    await card(early);
    const underWay = await stepsOf(early);
    const [first, second] = await office.query('{ firstVisitSteps { id } }');
    await office.mutate(mutation('firstVisitStepDelete', { id: 'ID!' }), first);
    await office.mutate(mutation('firstVisitStepUpdate', { id: 'ID!', input: 'FirstVisitStepInput!' }), {
      ...second,
      input: { daysAfter: 7 },
    });
    await office.mutate(mutation('firstVisitStepCreate', { input: 'FirstVisitStepInput!' }), {
      input: { title: { es: 'Llevar pan' }, daysAfter: 2, assigneeId: pastor.account.id },
    });
    await card(late);
    expect(await stepsOf(early)).toEqual(underWay);
    expect(await stepsOf(late)).toMatchObject([
      { subject: 'Llevar pan', dueOn: inDays(2), assignee: { id: pastor.account.id } },
      { dueOn: inDays(7), assignee: { id: office.account.id } },
      { dueOn: inDays(21) },
    ]);
  });
});
