import { beforeEach, expect, test } from 'vitest';
import { languageOf } from '#server/modules/prayer/language-of.ts';
import { inDays, travel } from '../../support/clock.ts';
import * as prayers from '../../support/prayer.ts';
import { approve, ask, inboxOf, noticesOf, read, review, wallOf } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const moderator = await site.as('moderator');
const pastor = await site.as('pastor', { phone: '+15595550140', language: 'es' });
const neighbour = await site.as('member', { fullName: 'Luis Ortega' });
const guest = site.guest();

let rosa;
beforeEach(async () => {
  await site.sql('DELETE FROM prayer');
  site.services.publicCache.clear();
  rosa = await site.as('member', { fullName: 'Rosa Muñoz', language: 'es' });
});

const bodies = ({ entries }) => entries.map(({ body }) => body);

test('a request reaches its audience once it is approved, and the author hears in her language', async () => {
  const open = await ask(rosa, 'Por la lluvia');
  const inside = await ask(rosa, 'For my son', { audience: 'members' });
  expect([await wallOf(guest), await wallOf(neighbour), await read(neighbour, open)]).toEqual([[], [], null]);
  expect((await site.emailTo(moderator.account.email)).subject).toBe('A prayer request is waiting');

  await approve(moderator, open);
  await approve(moderator, inside);
  expect(await wallOf(guest)).toEqual(['Por la lluvia']);
  expect(await wallOf(neighbour)).toEqual(['For my son', 'Por la lluvia']);
  expect(await read(guest, open)).toMatchObject({ author: { name: 'Rosa Muñoz' }, language: 'es' });
  expect(await site.emailTo(rosa.account.email)).toMatchObject({
    subject: 'Su petición de oración ya está en el muro',
    link: `${site.url}/prayer/${inside.id}?lng=es`,
  });
});

test('a double tap asks once, and an eleventh request in a day is refused', async () => {
  const twice = await Promise.all([ask(rosa, 'Same words'), ask(rosa, 'Same words')]);
  expect(twice[0].id).toBe(twice[1].id);
  for (let count = 2; count <= 10; count += 1) await ask(rosa, `Request ${count}`);
  const input = { body: 'One more', audience: 'members' };
  expect(await rosa.problem(prayers.ASK, { input })).toMatchObject({ code: 'RATE_LIMITED' });
});

test.each([
  [{ body: ' ' }, 'REQUIRED', 'body'],
  [{ body: 'x'.repeat(2001) }, 'TOO_LONG', 'body'],
  [{ audience: 'group' }, 'PRAYER_GROUP_NOT_YOURS', 'groupId'],
  [{ audience: 'group', groupId: 'nonsense' }, 'PRAYER_GROUP_NOT_YOURS', 'groupId'],
])('bad input %# is refused at its field', async (details, code, field) => {
  const input = { body: 'Words', audience: 'members', ...details };
  expect(await rosa.problem(prayers.ASK, { input })).toMatchObject({ code, field });
});

test('"I prayed" counts once a person, however often they tap, and reaches open pages', async () => {
  const prayer = await approve(moderator, await ask(rosa, 'For rain'));
  expect((await read(guest, prayer)).prayedCount).toBe(0);
  const feed = await guest.subscribe(prayers.CHANGES);
  await Promise.all([1, 2, 3, 4].map(() => neighbour.mutate(prayers.PRAY, prayer)));
  await rosa.mutate(prayers.PRAY, prayer);
  expect([await feed.next(), await feed.next()]).toEqual([1, 2].map((prayedCount) => ({ id: prayer.id, prayedCount })));
  expect(await read(neighbour, prayer)).toMatchObject({ prayedCount: 2, hasPrayed: true });
  expect(await read(guest, prayer)).toMatchObject({ prayedCount: 2, hasPrayed: false });
});

test('an edit leaves the wall and its translation, and a moderator cannot approve words they have not read', async () => {
  const prayer = await ask(rosa, 'Por mi hija');
  await moderator.mutate(prayers.TRANSLATE, {
    id: prayer.id,
    version: 1,
    input: { into: 'en', translation: 'For my daughter' },
  });
  await approve(moderator, prayer);
  expect(await read(guest, prayer)).toMatchObject({ body: 'Por mi hija', translation: 'For my daughter' });
  expect(await wallOf(guest, 'daughter')).toEqual(['Por mi hija']);

  await rosa.mutate(prayers.EDIT, { id: prayer.id, input: { body: 'Por mi hija', isUrgent: false } });
  expect(await wallOf(guest)).toHaveLength(1);
  await rosa.mutate(prayers.EDIT, { id: prayer.id, input: { body: 'Buy my herbs' } });
  expect([await wallOf(guest), await inboxOf(moderator, 'waiting')]).toEqual([[], ['Buy my herbs']]);
  expect(await moderator.problem(prayers.APPROVE, { id: prayer.id, version: 1 })).toMatchObject({
    code: 'PRAYER_CHANGED',
  });

  await moderator.mutate(prayers.DECLINE, { id: prayer.id, note: 'No sales, please' });
  expect(await read(rosa, prayer)).toMatchObject({
    review: 'declined',
    reviewNote: 'No sales, please',
    translation: null,
  });
  expect(await read(neighbour, prayer)).toBeNull();
});

test('an answer shows at once, and its words once they are reviewed', async () => {
  const prayer = await approve(moderator, await ask(rosa, 'For work'));
  await rosa.mutate(prayers.MARK_ANSWERED, { id: prayer.id, body: 'I start on Monday' });
  expect(await read(guest, prayer)).toMatchObject({ answeredOn: expect.any(String), entries: [] });
  expect(await inboxOf(moderator, 'waiting')).toEqual(['For work']);
  await approve(moderator, prayer);
  expect(bodies(await read(guest, prayer))).toEqual(['I start on Monday']);
  expect(await inboxOf(moderator, 'waiting')).toEqual([]);
});

test('encouragement is among members, and its writer, the author or a moderator can remove it', async () => {
  const prayer = await approve(moderator, await ask(rosa, 'For work'));
  for (const body of ['One', 'One', 'Two', 'Three']) await neighbour.mutate(prayers.ENCOURAGE, { id: prayer.id, body });
  const { entries } = await read(rosa, prayer);
  expect(entries).toMatchObject(['One', 'Two', 'Three'].map((body) => ({ body, author: { name: 'Luis Ortega' } })));
  expect((await read(guest, prayer)).entries).toEqual([]);
  expect((await noticesOf(rosa))[0]).toMatchObject({ title: 'Someone left you encouragement' });

  const stranger = await site.as('member');
  expect(await stranger.problem(prayers.REMOVE_ENTRY, entries[0])).toMatchObject({ code: 'NOT_FOUND' });
  await neighbour.mutate(prayers.REMOVE_ENTRY, entries[0]);
  await rosa.mutate(prayers.REMOVE_ENTRY, entries[1]);
  await moderator.mutate(prayers.TAKE_DOWN, entries[2]);
  expect((await read(rosa, prayer)).entries).toEqual([]);
});

test('only the author changes or withdraws a request, and withdrawing deletes it', async () => {
  const prayer = await approve(moderator, await ask(rosa, 'For work'));
  const { id } = prayer;
  for (const other of [neighbour, pastor]) {
    for (const change of [prayers.EDIT, prayers.POST_UPDATE, prayers.MARK_ANSWERED, prayers.WITHDRAW]) {
      expect(await other.problem(change, { id, input: { audience: 'members' }, body: 'Mine now' })).toMatchObject({
        code: 'NOT_FOUND',
      });
    }
  }
  expect(await wallOf(guest)).toHaveLength(1);
  await rosa.mutate(prayers.WITHDRAW, { id });
  expect([await wallOf(guest), await review(pastor, prayer)]).toEqual([[], null]);
});

test('what was written while a request was for the pastors stays closed when its author opens it', async () => {
  const prayer = await ask(rosa, 'For my marriage', { audience: 'pastors' });
  const { id } = prayer;
  await rosa.mutate(prayers.POST_UPDATE, { id, body: 'A private update' });
  await pastor.mutate(prayers.REPLY, { id, body: 'A private reply' });
  await pastor.mutate(prayers.NOTE, { id, body: 'A pastoral note' });
  await approve(pastor, prayer);
  await rosa.mutate(prayers.EDIT, { id, input: { audience: 'everyone' } });
  expect(await read(neighbour, prayer)).toBeNull();
  expect(bodies(await approve(moderator, prayer))).toEqual([]);
  expect([bodies(await read(guest, prayer)), bodies(await read(neighbour, prayer))]).toEqual([[], []]);
  expect(bodies(await read(rosa, prayer))).toEqual(['A private update', 'A private reply']);
  expect(bodies(await review(pastor, prayer))).toHaveLength(3);
});

test('pastors hear of an urgent request at once, by email and text, with none of its words', async () => {
  const prayer = await ask(rosa, 'In hospital', { audience: 'members', isUrgent: true });
  const link = `${site.url}/admin/inbox/prayer/${prayer.id}?lng=es`;
  const email = await site.emailTo(pastor.account.email);
  expect(email).toMatchObject({ subject: 'Petición de oración urgente', link });
  const text = await site.textTo('+15595550140');
  expect(text.link).toBe(link);
  expect(email.text + text.body).not.toMatch(/hospital|Rosa/);
  expect(await inboxOf(pastor, 'urgent')).toEqual(['In hospital']);
});

test('a request is assigned only to someone who may see it, and becomes overdue', async () => {
  const prayer = await ask(rosa, 'For my marriage', { audience: 'pastors' });
  const followUp = (input) => ({ id: prayer.id, input });
  expect(await pastor.problem(prayers.FOLLOW_UP, followUp({ assigneeId: moderator.account.id }))).toMatchObject({
    code: 'PRAYER_ASSIGNEE_CANNOT_SEE',
  });
  const colleague = await site.as('pastor');
  const dueOn = inDays(1);
  await pastor.mutate(prayers.FOLLOW_UP, followUp({ assigneeId: colleague.account.id, dueOn }));
  expect((await site.emailTo(colleague.account.email)).subject).toBe('Assigned to you: a prayer request');
  const counts = async (staff) => [(await inboxOf(staff, 'mine')).length, (await inboxOf(staff, 'overdue')).length];
  expect([await counts(colleague), await counts(pastor)]).toEqual([
    [1, 0],
    [0, 0],
  ]);

  travel({ days: 3 });
  const later = await site.signIn(colleague.account.email);
  expect(await counts(later)).toEqual([1, 1]);
  await later.mutate(prayers.FOLLOW_UP, followUp({ isFollowedUp: true }));
  expect(await counts(later)).toEqual([0, 0]);
});

test.each([
  ['Please pray for José and María', 'en'],
  ['Oren por mi mama', 'es'],
  ['Sanación', 'es'],
  ['Healing', 'en'],
])('%j is in %s', (text, language) => {
  expect(languageOf(text)).toBe(language);
});

test('someone whom the church no longer knows still sees her own encouragement, to remove it', async () => {
  const prayer = await approve(moderator, await ask(rosa, 'For work'));
  const former = await site.as('member');
  for (const writer of [former, neighbour]) await writer.mutate(prayers.ENCOURAGE, { id: prayer.id, body: 'Amen' });
  await site.sql("UPDATE account SET approval = 'declined' WHERE id = $1", [former.account.id]);
  expect(bodies(await read(former, prayer))).toEqual(['Amen']);
});
