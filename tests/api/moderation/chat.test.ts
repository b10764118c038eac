import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { MODERATE, queueOf, startTopic } from '../../support/discussions.ts';
import { noticeTitles } from '../../support/groups.ts';
import { downloadOf } from '../../support/people.ts';
import { addStream, CHAT_SEND, say } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const byId = (name) => mutation(name, { id: 'ID!' });
const REPORT = mutation('chatMessageReport', { id: 'ID!', reason: 'DiscussionReportReason!' }, 'hasModerator');
const MUTE = mutation('chatMuteCreate', { messageId: 'ID!', hours: 'Int' });
const report = (member, { id }) => member.mutate(REPORT, { id, reason: 'spam' });
const reported = async (staff) =>
  (await staff.query('{ adminChatMessages(isReported: true) { nodes { text reports { quote } } } }')).nodes;

let admin, moderator, sam, bo, streamId, message;
beforeEach(async () => {
  await site.sql("DELETE FROM live_stream; UPDATE account SET roles = '{}'");
  [admin, moderator, sam, bo] = await Promise.all(
    ['admin', 'moderator', 'member', 'member'].map((role) => site.as(role)),
  );
  ({ id: streamId } = await addStream(admin));
  message = await say(sam, streamId, 'Cheap watches');
});

test('a report reaches the moderators once, in the queue of the chat alone', async () => {
  await report(bo, message);
  await report(bo, message);
  expect(await reported(moderator)).toEqual([{ text: 'Cheap watches', reports: [{ quote: 'Cheap watches' }] }]);
  expect(await noticeTitles(moderator)).toEqual(['A chat message was reported']);
  expect(await queueOf(moderator)).toEqual([]);
});

test.each(['chatMessageHide', 'chatMessageRestore'])('%s settles the report', async (name) => {
  await report(bo, message);
  await moderator.mutate(byId(name), { id: message.id });
  expect(await reported(moderator)).toEqual([]);
});

test('a mute settles the reports of the messages that it removes', async () => {
  await report(bo, await say(sam, streamId, 'More watches'));
  await moderator.mutate(MUTE, { messageId: message.id });
  expect(await reported(moderator)).toEqual([]);
});

test('deleting a reported message hides nothing from a moderator, whose decision erases the copy', async () => {
  await report(bo, message);
  await sam.mutate(byId('chatMessageDelete'), { id: message.id });
  expect(await reported(moderator)).toEqual([{ text: '', reports: [{ quote: 'Cheap watches' }] }]);
  await moderator.mutate(byId('chatMessageRestore'), { id: message.id });
  expect(await bo.query(`{ chatMessages(streamId: "${streamId}") { id } }`)).toEqual([]);
  expect(await site.sql('SELECT quote FROM moderation_report')).toEqual([{ quote: '' }]);
});

test('a moderator neither sees nor settles a report of her own message', async () => {
  const own = await say(moderator, streamId, 'Rude');
  await report(bo, own);
  expect([await reported(moderator), await noticeTitles(moderator)]).toEqual([[], []]);
  expect((await moderator.problem(byId('chatMessageHide'), { id: own.id })).code).toBe('MODERATION_OWN_CASE');
  expect(await reported(admin)).toHaveLength(1);
});

test('whoever reports the only moderator is told that nobody else moderates', async () => {
  await site.sql("UPDATE account SET roles = '{}' WHERE id = $1", [moderator.account.id]);
  expect(await report(bo, await say(admin, streamId, 'Rude'))).toMatchObject({ hasModerator: false });
});

test('a removed message cannot be reported, and its author is told of the removal', async () => {
  await moderator.mutate(byId('chatMessageHide'), { id: message.id });
  expect((await bo.problem(REPORT, { id: message.id, reason: 'spam' })).code).toBe('NOT_FOUND');
  expect(await noticeTitles(sam)).toEqual(['A moderator removed one of your chat messages']);
});

test('a muted member is told for how long', async () => {
  await moderator.mutate(MUTE, { messageId: message.id });
  const refusal = await sam.with({ language: 'es' }).problem(CHAT_SEND, { streamId, text: 'Hola' });
  expect(refusal.message).toContain('hasta nuevo aviso.');
});

test('a mute holds in its own place, and is lifted only there', async () => {
  await moderator.mutate(MUTE, { messageId: message.id });
  const [{ id }] = await moderator.query('{ chatMutes { id } }');
  expect(await startTopic(sam, 'Still here')).toMatchObject({ id: expect.any(String) });
  expect((await moderator.problem(MODERATE.lift, { id })).code).toBe('NOT_FOUND');
});

test("a member's download has the reports that they made", async () => {
  await report(bo, message);
  expect(JSON.stringify(await downloadOf(bo))).toMatch(/"chatReports":\[\{[^}]*"reason":"spam"/);
});
