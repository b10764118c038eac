import { describe, expect, test } from 'vitest';
import { addTinyBibles, SAVE_ENTRY } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { addEvent } from '../../support/events.ts';
import { addGroup, GROUP, readGroup } from '../../support/groups.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import { ownGiving } from '../../support/online-giving.ts';
import { downloadOf, readPerson } from '../../support/people.ts';
import { ask, review } from '../../support/prayer.ts';
import {
  ACCOUNT_UNLINK,
  changesFor,
  CLOSED,
  CONFIRM,
  confirmAll,
  OPEN,
  proveAnother,
  reachOf,
  recordHolds,
  rowOf,
} from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const { office, treasurer, pastor, enter, addHistory, donor, edit, signIn, spareAccount, link, merge, readdress } =
  await recordHolds(site);
const admin = await site.as('admin');

describe('needs no confirmation', () => {
  test('a person who signs in with the address that an administrator entered', async () => {
    const rosa = await donor();
    expect(await reachOf(await signIn(rosa.email))).toEqual(OPEN);
    expect(await changesFor(admin, rosa)).toEqual([]);
  });

  test('a person who signs in with the address that an administrator imported', async () => {
    const imported = { firstName: 'Ida', lastName: 'Imported', email: newEmail() };
    const { run, idOf } = transfers(site, admin);
    await run(rowOf(imported, imported.email, ''));
    await addHistory({ ...imported, id: await idOf('Ida') });
    expect(await reachOf(await signIn(imported.email))).toEqual(OPEN);
  });

  test('an address that a member proves herself, before or after the office enters it', async () => {
    const rosa = await donor();
    const member = await signIn(rosa.email);
    const email = await readdress(rosa);
    expect(await changesFor(treasurer, rosa)).toHaveLength(1);
    await proveAnother(site, member, { email });
    await proveAnother(site, member, { email: newEmail() });
    expect(await changesFor(admin, rosa)).toEqual([]);
    expect(await reachOf(member)).toEqual(OPEN);
  });

  test('a change by an administrator, and by a pastor for pastoral matters only', async () => {
    expect(await reachOf(await signIn(await readdress(await donor(), admin)))).toEqual(OPEN);
    expect(await reachOf(await signIn(await readdress(await donor(), pastor)))).toEqual({ ...CLOSED, pastoral: true });
  });

  test('her own address once the office has changed it back', async () => {
    const rosa = await donor();
    await readdress(rosa);
    await readdress(rosa);
    await edit(rosa, { email: rosa.email });
    expect(await changesFor(admin, rosa)).toEqual([]);
    expect(await reachOf(await signIn(rosa.email))).toEqual(OPEN);
  });
});

test('a donor keeps her giving when a duplicate without gifts is merged into her record', async () => {
  const rosa = await donor();
  const member = await signIn(rosa.email);
  await merge(await enter(), rosa);
  expect((await reachOf(member)).giving).toBe(true);
});

describe('confirming', () => {
  test('shows the treasurer who changed what, once, on her dashboard', async () => {
    const rosa = await donor();
    const email = await readdress(rosa);
    await signIn(email);
    expect(await changesFor(treasurer, rosa)).toMatchObject([
      {
        changedBy: expect.stringContaining(office.account.email),
        cause: 'edit',
        scopes: ['admin:giving'],
        details: [
          { kind: 'email', previous: rosa.email, value: email },
          { kind: 'account', value: email },
        ],
      },
    ]);
    const { totalCount: count } = await treasurer.query('{ recordChanges { totalCount } }');
    const items = await treasurer.query('{ attentionItems { topic count } }');
    expect(items).toContainEqual({ topic: 'recordChanges', count });
  });

  test.each(['office', 'editor', 'moderator'])('is neither shown to nor done by the %s', async (role) => {
    const [rosa, staff] = [await donor(), await site.as(role)];
    await signIn(await readdress(rosa));
    const [{ id }] = await changesFor(treasurer, rosa);
    expect(await changesFor(staff, rosa)).toEqual([]);
    expect((await staff.problem(CONFIRM, { id })).code).toBe('RECORD_CHANGE_GONE');
  });

  test('does not cover an address that was swapped in after the treasurer looked', async () => {
    const rosa = await donor();
    await readdress(rosa);
    const [{ id }] = await changesFor(treasurer, rosa);
    const spare = await signIn(await readdress(rosa));
    expect((await treasurer.problem(CONFIRM, { id })).code).toBe('RECORD_CHANGE_GONE');
    expect(await reachOf(spare)).toEqual(CLOSED);
  });

  test('shows both records of a merge', async () => {
    const [rosa, puppet] = [await donor(), await enter()];
    await merge(rosa, puppet);
    const mergedNames = `${rosa.name} (${rosa.email}) + ${puppet.name} (${puppet.email})`;
    expect(await changesFor(treasurer, puppet)).toMatchObject([{ cause: 'merge', mergedNames }]);
  });

  test('waits for an address only once there is something to send to it', async () => {
    const rosa = await enter();
    const email = await readdress(rosa);
    expect(await changesFor(admin, rosa)).toEqual([]);
    await addHistory({ ...rosa, email: null });
    expect(await changesFor(treasurer, rosa)).toMatchObject([{ details: [{ value: email }] }]);
  });
});

describe('a held account', () => {
  test('learns nothing from its download, its deletion or its waiting about whether there is a history', async () => {
    const views = [];
    for (const person of [await donor(), await enter()]) {
      const spare = await spareAccount();
      await link(spare, person);
      const { account: _, devices: __, exportedAt: ___, person: ____, ...sections } = await downloadOf(spare);
      const fields = 'deletion { erasesRecord keptRecords } giving { awaitsConfirmation } statements { year }';
      const { accounts } = await readPerson(office, person, 'accounts { heldScopes }');
      views.push({ sections, accounts, viewer: await spare.query(`{ viewer { ${fields} } }`) });
    }
    expect(views[0]).toEqual(views[1]);
    expect(views[0].sections.awaitingConfirmation).toEqual(['admin:giving', 'admin:pastoral']);
    expect(views[0].viewer.giving.awaitsConfirmation).toBe(true);
  });

  test('deletes itself and not the record', async () => {
    const [rosa, spare] = [await donor(), await spareAccount()];
    await link(spare, rosa);
    await spare.mutate(mutation('accountDelete'));
    expect(await reachOf(await signIn(rosa.email))).toEqual(OPEN);
  });

  test('keeps the request that it sent itself', async () => {
    const [rosa, spare] = [await donor(), await spareAccount()];
    await link(spare, rosa);
    const { firstName, lastName, email } = rosa;
    await spare.mutate(ASK_TO_MEET, { input: { firstName, lastName, email, message: 'my own words' } });
    expect((await downloadOf(spare)).formsSent).toMatchObject([{ message: 'my own words', messages: [] }]);
    expect(await reachOf(spare)).toEqual(CLOSED);
  });

  test('files no request under a record that the office reads', async () => {
    const [puppet, victim] = [await enter(), await spareAccount()];
    const clerk = await signIn(puppet.email);
    await link(victim, puppet);
    const { email } = await victim.query('{ viewer { email } }');
    await edit(puppet, { email });
    const input = { firstName: puppet.firstName, lastName: puppet.lastName, email, message: 'zebra' };
    await victim.mutate(ASK_TO_MEET, { input });
    await site.guest().mutate(ASK_TO_MEET, { input: { ...input, message: 'zebra again' } });
    expect((await reachOf(clerk)).pastoral).toBe(false);
  });
});

test('a form is never filled in with a held address, which a pastor would answer', async () => {
  const rosa = await donor({ phone: newPhone() });
  const member = await signIn(rosa.phone);
  const filled = async () => (await member.query('{ viewer { contactDetails { email } } }')).contactDetails.email;
  expect(await filled()).toBe(rosa.email);
  await readdress(rosa);
  expect(await filled()).toBeNull();
});

test('a pastor is not offered a held address as that of a prayer’s author', async () => {
  const rosa = await enter({ phone: newPhone(), status: 'member' });
  const prayer = await ask(await signIn(rosa.phone), 'For my health');
  const offered = async () => (await review(pastor, prayer, 'contact { email }')).contact.email;
  expect(await offered()).toBe(rosa.email);
  await readdress(rosa);
  expect(await offered()).toBeNull();
});

test('a token with only admin:people reaches no group, by a link or by its notices', async () => {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await admin.mutate(create, { input: { name: 'Sync', scopes: ['admin:people'] } });
  const sync = site.guest().with({ token });
  const [rosa, spare, group] = [await enter({ status: 'member' }), await spareAccount(), await addGroup(office)];
  const email = await readdress(rosa, sync);
  await link(spare, rosa, sync);
  await office.mutate(GROUP.addPerson, { groupId: group.id, personId: rosa.id });
  await site.runJobs();
  expect(site.smtp.emails.filter(({ to, text }) => to === email && text.includes('Romans'))).toEqual([]);
  expect((await readGroup(spare, group)).inside).toBeNull();
  expect(Object.keys(await downloadOf(spare))).not.toEqual(expect.arrayContaining(['groups']));
  await confirmAll(office, rosa);
  expect((await readGroup(spare, group)).inside).not.toBeNull();
  expect((await downloadOf(spare)).groups).toHaveLength(1);
  expect((await ownGiving(spare)).isLinked).toBe(true);
});

describe('who is told', () => {
  test('the old email and the old phone, in her language and without the new ones', async () => {
    const rosa = await enter({ phone: newPhone(), language: 'es' });
    const email = newEmail();
    await edit(rosa, { email, phone: newPhone() });
    const notification = await site.emailTo(rosa.email);
    expect(notification.subject).toBe('Cambiaron sus datos de contacto');
    expect(notification.text).not.toContain(email);
    expect((await site.textTo(rosa.phone)).body).toContain('cambió sus datos de contacto');
  });

  test('an address that was confirmed, when it is replaced in turn', async () => {
    const rosa = await donor();
    const email = await readdress(rosa);
    await confirmAll(treasurer, rosa);
    await readdress(rosa);
    expect((await site.emailTo(email)).subject).toBe('Your contact details have changed');
  });

  test('nobody, when an import fills a blank or is undone', async () => {
    const [rosa, phone] = [await enter(), newPhone()];
    const { run, undo } = transfers(site, office);
    await undo(await run(rowOf(rosa, rosa.email, phone)));
    expect(await site.sql('SELECT 1 FROM message WHERE person_id = $1', [rosa.id])).toEqual([]);
  });

  test('her address, of an account linked by hand', async () => {
    const rosa = await enter();
    await link(await spareAccount(), rosa);
    expect((await site.emailTo(rosa.email)).subject).toBe('An account was linked to your record');
  });

  test('the audit log, of an automatic link and of a confirmation', async () => {
    const rosa = await donor();
    const email = await readdress(rosa);
    await signIn(email);
    await confirmAll(treasurer, rosa);
    const { nodes } = await admin.query('{ auditEntries(first: 2) { nodes { action subject actorName } } }');
    expect(nodes).toEqual([
      { action: 'recordChangeConfirm', subject: rosa.name, actorName: expect.stringContaining('treasurer') },
      { action: 'personAccountAutoLink', subject: rosa.name, actorName: rosa.name },
    ]);
  });
});

test('a registration that the office adds does not go to an account whose link is held for events', async () => {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await admin.mutate(create, { input: { name: 'Links', scopes: ['admin:people'] } });
  const [rosa, spare] = [await enter(), await spareAccount()];
  await link(spare, rosa, site.guest().with({ token }));
  const day = inDays(30);
  const { date } = await addEvent(office, { day, startTime: '18:00' }, { title: { en: 'Grief supper' } });
  await office.mutate(mutation('eventRegistrationAdd', { dateId: 'ID!', input: 'EventRegistrationInput!' }), {
    dateId: date.id,
    input: { personId: rosa.id },
  });
  const isShown = async () => JSON.stringify(await downloadOf(spare)).includes('Grief supper');
  expect(await isShown()).toBe(false);
  await confirmAll(admin, rosa);
  expect(await isShown()).toBe(true);
});

test('restoring a lost sign-in opens the old account’s prayers and notes to nobody, even once confirmed', async () => {
  const rosa = await donor({ status: 'member' });
  const lost = await signIn(rosa.email);
  await ask(lost, 'walrus', { audience: 'pastors' });
  await addTinyBibles(site);
  await lost.mutate(SAVE_ENTRY, { input: { kind: 'note', anchor: 'Ps.23.1', translation: 'KJV', value: 'walrus' } });
  expect(JSON.stringify(await downloadOf(lost)).match(/walrus/g)).toHaveLength(2);
  await office.mutate(ACCOUNT_UNLINK, { accountId: lost.accountId, isLost: true });
  const restored = await signIn(await readdress(rosa));
  await confirmAll(admin, rosa);
  expect(await reachOf(restored)).toEqual(OPEN);
  expect(JSON.stringify(await downloadOf(restored))).not.toContain('walrus');
});
