import { describe, expect, test } from 'vitest';
import { Person } from '#modules/people';
import { inTransaction } from '#platform/context.ts';
import { receiveText, recordTextSignUp } from '#server/modules/inbox/actions/receive-text.ts';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import { ASK_TO_JOIN, ASK_TO_MEET, ITEM, listed, newcomer, newPhone } from '../../support/inbox.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office', { fullName: 'Olga Office' });
const pastor = await site.as('pastor', { language: 'es' });
const admin = await site.as('admin');

const change = (name, args) => mutation(name, { id: 'ID!', ...args }, `item { ${ITEM} }`);
const UPDATE = change('signUpUpdate', { input: 'FollowUpInput!', version: 'Int' });
const REPLY = change('signUpReply', { input: 'ReplyInput!' });
const MARK = change('signUpMarkRead', { isRead: 'Boolean!' });
const NOTE = change('signUpNoteAdd', { body: 'String!' });

const reload = (id, caller = office) => caller.query(`query ($id: ID!) { signUp(id: $id) { ${ITEM} } }`, { id });
const unread = () => office.query('{ signUpUnreadCount }');

async function arrival(details = {}, language = 'en') {
  const input = newcomer(details);
  await site.guest().with({ language }).mutate(ASK_TO_JOIN, { input });
  await site.runJobs();
  return (await listed(office, 'signUps', input.lastName))[0];
}

async function texter(phone = newPhone()) {
  const person = await site.ctx().db.save(Person, { phone, language: 'en' });
  return { person, phone, text: (body) => inTransaction(site.ctx(), (tx) => receiveText(tx, { person, phone, body })) };
}

async function noticesDuring(work) {
  await site.runJobs();
  const before = site.smtp.emails.length;
  await work();
  await site.runJobs();
  const emails = site.smtp.emails.slice(before);
  return [office, pastor, admin].map(({ account }) =>
    emails.filter(({ to }) => to === account.email).map(({ subject }) => subject),
  );
}

test('staff are told of an arrival in their own language; once it is assigned, only the assignee is', async () => {
  const { phone, text } = await texter();
  expect(await noticesDuring(() => text('Hello').then(() => text('Anyone?')))).toEqual([
    ['New in the inbox: Text message'],
    ['Novedad en la bandeja: Mensaje de texto'],
    [],
  ]);
  const [{ id }] = await listed(office, 'signUps', phone);
  expect((await site.emailTo(pastor.account.email)).link).toBe(
    `${site.services.config.publicUrl}/admin/inbox/signups/${id}?lng=es`,
  );
  const assign = ({ account }) => office.mutate(UPDATE, { id, input: { assigneeId: account.id } });
  expect(await noticesDuring(() => assign(office))).toEqual([[], [], []]);
  expect(await noticesDuring(() => assign(pastor))).toEqual([[], ['Se le asignó: Mensaje de texto'], []]);
  await office.mutate(MARK, { id, isRead: true });
  expect(await noticesDuring(() => text('Thanks'))).toEqual([[], ['Llegó un nuevo mensaje: Mensaje de texto'], []]);
});

test('the unread count follows arrivals, reading and marking unread', async () => {
  const before = await unread();
  const { id } = await arrival();
  expect(await unread()).toBe(before + 1);
  await pastor.mutate(MARK, { id, isRead: true });
  expect(await unread()).toBe(before);
  await office.mutate(MARK, { id, isRead: false });
  expect(await unread()).toBe(before + 1);
});

test('only staff who may see the inbox can be assigned, and a stale edit is refused', async () => {
  const { id, version } = await arrival();
  const outsiders = [
    await site.addAccount('treasurer'),
    await site.addAccount('member'),
    await site.addAccount('office', { isDisabled: true }),
  ];
  for (const outsider of outsiders) {
    expect((await office.problem(UPDATE, { id, input: { assigneeId: outsider.id } })).code).toBe('ASSIGNEE_CANNOT_SEE');
  }
  expect((await office.query('{ signUpAssignees { name } }')).map(({ name }) => name)).toEqual([
    'Olga Office',
    'Test admin',
    'Test pastor',
  ]);
  await pastor.mutate(UPDATE, { id, version, input: { assigneeId: office.account.id } });
  expect((await office.problem(UPDATE, { id, version, input: { status: 'done' } })).code).toBe('EDIT_CONFLICT');
  expect(await listed(office, 'signUps', null, 'mine')).toMatchObject([{ id, status: 'new' }]);
  expect((await office.mutate(UPDATE, { id, input: { assigneeId: null } })).item.assignee).toBeNull();
});

test("an item is overdue from the church's midnight after its due day, until it is done", async () => {
  const { id } = await arrival();
  setClock('2027-06-17T06:50:00Z');
  const clerk = await site.as('office', { roles: ['admin'] });
  expect((await clerk.mutate(UPDATE, { id, input: { dueOn: '2027-06-16' } })).item.isOverdue).toBe(false);
  travel({ minutes: 11 });
  expect(await listed(clerk, 'signUps', null, 'overdue')).toMatchObject([{ id, isOverdue: true }]);
  const byDue = await clerk.query('{ signUps(sort: due, first: 1) { nodes { id } } }');
  expect(byDue.nodes).toEqual([{ id }]);
  expect((await clerk.mutate(UPDATE, { id, input: { status: 'done' } })).item.isOverdue).toBe(false);
  expect(await listed(clerk, 'signUps', null, 'overdue')).toEqual([]);
});

describe('replies', () => {
  test('go by email or text as plain text, notes go nowhere, and the thread shows each delivery', async () => {
    const { id, email, phone } = await arrival({ phone: newPhone() }, 'es');
    await office.mutate(NOTE, { id, body: 'Cousin of the giraffe keeper' });
    await office.mutate(REPLY, { id, input: { channel: 'email', body: '¡Hola! <b>Venga</b> el domingo.' } });
    await office.mutate(REPLY, { id, input: { channel: 'text', body: 'Le esperamos' } });
    const answer = await site.emailTo(email);
    expect(answer.subject).toBe('Un mensaje de First Faith');
    expect(answer.html).toContain('&lt;b&gt;Venga');
    expect(answer.text).toContain('Olga Office');
    expect((await site.textTo(phone)).body).toBe('First Faith: Le esperamos');
    expect(JSON.stringify([site.smtp.emails, site.twilio.texts])).not.toContain('giraffe');
    expect(await reload(id)).toMatchObject({
      status: 'inProgress',
      isUnread: false,
      thread: [
        { kind: 'automatic' },
        { kind: 'note', authorName: 'Olga Office', delivery: null },
        { kind: 'reply', channel: 'email', delivery: { status: 'sent' } },
        { kind: 'reply', channel: 'text', delivery: { status: 'sent' } },
      ],
    });
    expect(await listed(office, 'signUps', 'GIRAFFE nunez rosa')).toMatchObject([{ id }]);
  });

  test('that a provider refuses show as failed, and none goes to someone who has died', async () => {
    const { id, phone, person } = await arrival({ phone: newPhone() });
    site.twilio.refusalFor = (to) => (to === phone ? { status: 400, code: 21614 } : undefined);
    await office.mutate(REPLY, { id, input: { channel: 'text', body: 'Hello' } });
    await site.runJobs();
    await site.sql("UPDATE person SET status = 'deceased' WHERE id = $1", [person.id]);
    await office.mutate(REPLY, { id, input: { channel: 'email', body: 'Hello' } });
    await site.runJobs();
    expect((await reload(id)).thread.map(({ delivery }) => delivery.status)).toEqual(['sent', 'failed', 'withheld']);
  });

  test('need an address and a length that can be sent, or else nothing changes', async () => {
    const { id } = await arrival();
    const problem = async (channel, body) => (await office.problem(REPLY, { id, input: { channel, body } })).code;
    expect(await problem('text', 'Hello')).toBe('NO_ADDRESS_FOR_REPLY');
    expect(await problem('text', 'x'.repeat(1201))).toBe('TOO_LONG');
    expect(await problem('email', ' \n')).toBe('REQUIRED');
    expect(await reload(id)).toMatchObject({ status: 'new', thread: [{ kind: 'automatic' }] });
    expect(await reload('not-an-id')).toBeNull();
  });
});

describe('incoming texts', () => {
  test('that arrive together make one conversation, which a spelled-out number finds', async () => {
    const { phone, text } = await texter();
    await Promise.all([text('One'), text('Two'), text('Three')]);
    const found = await listed(office, 'signUps', phone.replace(/\+1(...)(...)/, '($1) $2-'));
    expect(found).toMatchObject([{ kind: 'text', isUnread: true, name: expect.stringMatching(/^\(559\) 556-/) }]);
    expect(found[0].thread).toHaveLength(3);
  });

  test('reopen a conversation that was just closed, and start afresh a week later', async () => {
    const { phone, text } = await texter();
    await text('Is there parking?');
    const [{ id }] = await listed(office, 'signUps', phone);
    await office.mutate(UPDATE, { id, input: { status: 'done' } });
    await text('And a ramp?');
    expect(await reload(id)).toMatchObject({ status: 'inProgress', isUnread: true, lastWords: 'And a ramp?' });
    await office.mutate(UPDATE, { id, input: { status: 'done' } });
    travel({ days: 8 });
    await text('Me again');
    expect(await site.sql('SELECT 1 FROM inbox_item WHERE phone = $1', [phone])).toHaveLength(2);
  });

  test('go to the pastors while that phone has a meeting request open', async () => {
    const { phone, text } = await texter();
    await site.guest().mutate(ASK_TO_MEET, { input: newcomer({ phone }) });
    await arrival({ phone });
    await text('It is about my okapi');
    expect(await listed(office, 'signUps', 'okapi')).toEqual([]);
    expect(await listed(pastor, 'meetingRequests', 'okapi')).toHaveLength(1);
  });

  test('a sign-up that is published twice is filed once', async () => {
    const { person, phone } = await texter();
    for (let times = 0; times < 2; times += 1) await inTransaction(site.ctx(), (tx) => recordTextSignUp(tx, person));
    await site.runJobs();
    expect(await listed(office, 'signUps', phone)).toMatchObject([{ kind: 'textHome', person: { id: person.id } }]);
  });
});
