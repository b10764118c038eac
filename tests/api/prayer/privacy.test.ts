import { getNamedType, isLeafType } from 'graphql';
import { expect, test } from 'vitest';
import { siteSchema } from '#server/app/schema.ts';
import { downloadOf, readPerson } from '../../support/people.ts';
import * as prayers from '../../support/prayer.ts';
import { approve, ask, inboxOf, noticesOf, read, review, wallOf } from '../../support/prayer.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [admin, pastor, moderator, member] = await Promise.all(
  ['admin', 'pastor', 'moderator', 'member'].map((role) => site.as(role)),
);

/** Every field that the schema has for a type, so that one added later is tried too. */
function everyField(type, depth = 3) {
  return Object.values(type.getFields())
    .flatMap(({ name, type: fieldType }) => {
      const inner = getNamedType(fieldType);
      return isLeafType(inner) ? name : depth > 0 ? `${name} { ${everyField(inner, depth - 1)} }` : [];
    })
    .join(' ');
}

test('a pastor-only prayer that was marked reviewed is absent from wall, search, email and API for everyone else', async () => {
  const rosa = await site.as('member');
  const feeds = await Promise.all([site.guest(), member].map((caller) => caller.subscribe(prayers.CHANGES)));
  const secret = await ask(rosa, 'The zebra', { audience: 'pastors', isUrgent: true });
  await pastor.mutate(prayers.TRANSLATE, { id: secret.id, version: 1, input: { into: 'es', translation: 'La zebra' } });
  expect(await approve(pastor, secret)).toMatchObject({ review: 'approved', audience: 'pastors' });
  await rosa.mutate(prayers.PRAY, secret);

  for (const caller of [site.guest(), member, moderator, pastor]) {
    expect([await read(caller, secret), await wallOf(caller), await wallOf(caller, 'zebra')]).toEqual([null, [], []]);
  }
  expect([await review(moderator, secret), await inboxOf(moderator, 'all', 'zebra')]).toEqual([null, []]);
  for (const change of [prayers.APPROVE, prayers.DECLINE, prayers.PRAY, prayers.ENCOURAGE]) {
    expect(await moderator.problem(change, { id: secret.id, version: 1, body: 'Hello' })).toMatchObject({
      code: 'NOT_FOUND',
    });
  }
  await site.runJobs();
  const pages = ['/prayer', `/prayer/${secret.id}`, '/sitemap.xml'].map(async (path) =>
    (await fetch(site.url + path)).text(),
  );
  const audit = await site.sql('SELECT * FROM audit_entry');
  expect(JSON.stringify([site.smtp.emails, audit, await Promise.all(pages)])).not.toContain('zebra');
  expect(site.smtp.emails.map(({ to }) => to)).not.toContain(moderator.account.email);
  expect(await inboxOf(pastor, 'all', 'zebra')).toEqual(['The zebra']);

  const open = await approve(moderator, await ask(rosa, 'For rain'));
  for (const feed of feeds) expect(await feed.next()).toMatchObject({ id: open.id });
});

test('an anonymous author is in no field, filter, cursor, timeline, audit row or notice, even for an administrator', async () => {
  const details = { fullName: 'Xiomara Quintanilla', phone: '+15595550188', language: 'es' };
  const author = await site.as('member', details);
  await downloadOf(author);
  const [{ person_id: personId }] = await site.sql('SELECT person_id FROM account WHERE id = $1', [author.account.id]);
  const prayer = await ask(author, 'Please pray for my health', { isAnonymous: true, isUrgent: true });
  const { id } = prayer;
  await author.mutate(prayers.POST_UPDATE, { id, body: 'Better today' });
  await approve(moderator, prayer);
  await member.mutate(prayers.ENCOURAGE, { id, body: 'Take heart' });
  await author.mutate(prayers.ENCOURAGE, { id, body: 'Thank you all' });
  await pastor.mutate(prayers.REPLY, { id, body: 'May we visit?' });

  const list = (field, type) =>
    `{ ${field} { pageInfo { startCursor } nodes { ${everyField(siteSchema().getType(type))} } } }`;
  const lists = [
    await site.guest().query(list('prayerWall(first: 1)', 'Prayer')),
    await member.query(list('prayerWall(first: 1)', 'Prayer')),
    await admin.query(list('adminPrayers(view: all, first: 1)', 'AdminPrayer')),
  ];
  expect(lists.map(({ nodes }) => nodes[0])).toMatchObject(lists.map(() => ({ id, author: null, language: 'en' })));
  await site.runJobs();
  const seen = JSON.stringify([
    lists,
    lists.map(({ pageInfo }) => atob(pageInfo.startCursor)),
    site.smtp.emails.filter(({ to }) => to !== author.account.email).map(({ text }) => text),
  ]);
  for (const clue of ['Xiomara', 'XQ', details.phone, author.account.email, author.account.id, personId]) {
    expect(seen).not.toContain(clue);
  }
  expect(seen).not.toMatch(/\d\d:\d\d:\d\d/);
  expect(JSON.stringify(await site.sql('SELECT * FROM audit_entry'))).not.toContain(author.account.id);

  const asked = async () =>
    (await readPerson(admin, { id: personId }, 'timeline { title }')).timeline.filter(({ title }) =>
      /prayer/.test(title),
    );
  expect([await inboxOf(admin, 'all', 'Xiomara'), await asked()]).toEqual([[], []]);
  expect((await noticesOf(author))[0].title).toBe('A pastor wrote to you about your request');

  await ask(author, 'With my name', { audience: 'pastors' });
  expect([await inboxOf(admin, 'all', 'Xiomara'), (await asked()).length]).toEqual([['With my name'], 1]);
  expect((await downloadOf(author)).prayers).toHaveLength(2);
});

test('a pastor gets the phone of a named author, and a moderator does not', async () => {
  const prayer = await ask(await site.as('member', { phone: '+15595550189' }), 'For my exams');
  expect((await review(pastor, prayer, 'contact { phone }')).contact).toEqual({ phone: '+15595550189' });
  expect(await moderator.refusal(`{ adminPrayer(id: "${prayer.id}") { contact { phone } } }`)).toBe('FORBIDDEN');
});
