import { expect, test } from 'vitest';
import { notify } from '#modules/notices';
import { sweepNotices } from '#server/modules/notices/actions/own-notices.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { addPerson, downloadOf } from '../../support/people.ts';
import { noticesOf } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const CHOOSE = mutation('noticeWaysUpdate', { input: 'NoticeWaysInput!' }, 'ways { byEmail byText }');
const MARK_READ = mutation('noticeMarkRead', { id: 'ID' });
const title = { en: 'The meeting moved', es: 'La reunión cambió' };

/** Who was written to, as "address: opening words". */
async function notifyAll(audience, topic = 'groups') {
  site.smtp.emails.length = site.twilio.texts.length = 0;
  await notify(site.ctx(), audience, { topic, title, path: '/community' });
  await site.runJobs();
  const sent = [...site.smtp.emails, ...site.twilio.texts];
  return sent.map(({ to, subject, body }) => `${to}: ${subject ?? body.split('\n')[0]}`).sort();
}

const unread = async (member) => (await member.query('{ viewer { unreadNoticeCount } }')).unreadNoticeCount;

test('each topic goes by email, text, both or neither, as chosen, and always shows in the site', async () => {
  const rosa = await site.as('member', { email: 'rosa@example.org', phone: '+15595550150', language: 'es' });
  const audience = { accountIds: [rosa.account.id] };
  const [email, text] = ['rosa@example.org: La reunión cambió', '+15595550150: First Faith: La reunión cambió'];
  expect(await notifyAll(audience)).toEqual([email]);
  await rosa.mutate(CHOOSE, { input: { topic: 'groups', byText: true } });
  expect(await notifyAll(audience)).toEqual([text, email]);
  expect((await rosa.mutate(CHOOSE, { input: { topic: 'groups', byEmail: false } })).ways).toEqual({
    byEmail: false,
    byText: true,
  });
  expect(await notifyAll(audience)).toEqual([text]);
  await rosa.mutate(CHOOSE, { input: { topic: 'groups', byText: false } });
  expect([await notifyAll(audience), await notifyAll(audience, 'prayer')]).toEqual([[], [email]]);
  expect((await noticesOf(rosa.with({ language: 'es' }))).map((notice) => notice.title)).toEqual(
    Array(5).fill(title.es),
  );
  expect((await downloadOf(rosa)).noticeChoices).toMatchObject([{ topic: 'groups', byText: false }]);
});

test('texts cannot be chosen without a verified phone', async () => {
  const member = await site.as('member', { unverifiedPhone: '+15595550151' });
  expect(await member.problem(CHOOSE, { input: { topic: 'events', byText: true } })).toMatchObject({
    code: 'NOTICES_NEED_ADDRESS',
  });
});

test('people without accounts get one copy an address and language, and no text that they did not agree to', async () => {
  const people = [
    await addPerson(office, 'Ana Soto', { email: 'casa@example.org', language: 'es' }),
    await addPerson(office, 'Beto Soto', { email: 'casa@example.org', language: 'es' }),
    await addPerson(office, 'Cris Soto', { email: 'casa@example.org', language: 'en' }),
    await addPerson(office, 'Dora Vega', { phone: '+15595550152' }),
    await addPerson(office, 'Eli Vega', { email: 'eli@example.org', status: 'deceased' }),
  ];
  expect(await notifyAll({ personIds: people.map(({ id }) => id) })).toEqual([
    'casa@example.org: La reunión cambió',
    'casa@example.org: The meeting moved',
  ]);
});

test('a member marks only their own notices read, and old ones are swept away', async () => {
  const [first, second] = [await site.as('member'), await site.as('member')];
  for (let count = 0; count < 3; count += 1) await notifyAll({ accountIds: [first.account.id, second.account.id] });
  const [{ id }] = await noticesOf(first);
  await second.mutate(MARK_READ, { id });
  expect([await unread(first), await unread(second)]).toEqual([3, 3]);
  await first.mutate(MARK_READ, { id });
  await second.mutate(MARK_READ);
  expect([await unread(first), await unread(second)]).toEqual([2, 0]);

  travel({ days: 181 });
  await sweepNotices.run(site.ctx());
  expect(await noticesOf(await site.signIn(first.account.email))).toEqual([]);
});
