import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';

const CREATE = mutation('announcementCreate', { input: 'AnnouncementInput!' }, 'announcement { id version }');
const UPDATE = mutation('announcementUpdate', { id: 'ID!', input: 'AnnouncementInput!', version: 'Int' });
const DELETE = mutation('announcementDelete', { id: 'ID!' });

const site = await startSite();

const shownTo = async (caller) => (await caller.query('{ announcements { nodes { title html } } }')).nodes;
const titlesFor = async (caller) => (await shownTo(caller)).map(({ title }) => title);
const add = async (editor, en, more = {}) =>
  (await editor.mutate(CREATE, { input: { title: { en }, body: { en: 'News' }, ...more } })).announcement;

test('the samples are removed, except one that was rewritten', async () => {
  const admin = await site.as('admin');
  const [kept, ...others] = (await admin.query('{ adminAnnouncements { nodes { id } } }')).nodes;
  expect(others).toHaveLength(2);
  await admin.mutate(UPDATE, { id: kept.id, input: { title: { en: 'Ours' } } });
  await admin.mutate(mutation('samplesRemove'));
  expect(await titlesFor(site.guest())).toEqual(['Ours']);
  await admin.mutate(DELETE, kept);
  expect(await titlesFor(site.guest())).toEqual([]);
});

test("an announcement shows from its time through its last day on the church's clock, pinned first", async () => {
  await site.sql('DELETE FROM announcement');
  setClock('2027-03-01T20:00:00Z');
  const editor = await site.as('editor');
  await add(editor, 'Pinned', { isPinned: true });
  await add(editor, 'Brief', { lastDay: '2027-03-02' });
  await add(editor, 'Draft', { publishing: { status: 'draft' } });
  await add(editor, 'For members', { isForMembers: true });
  const publishing = { status: 'scheduled', day: '2027-03-02', time: '9 AM' };
  await add(editor, 'Later', { publishing });
  const never = { title: { en: 'Never' }, body: { en: 'Never' }, publishing, lastDay: '2027-03-01' };
  expect(await editor.problem(CREATE, { input: never })).toMatchObject({
    code: 'ANNOUNCEMENT_NEVER_SHOWN',
    field: 'lastDay',
  });

  expect(await titlesFor(await site.as('member'))).toEqual(['Pinned', 'For members', 'Brief']);
  expect(await titlesFor(site.guest())).toEqual(['Pinned', 'Brief']);
  setClock('2027-03-03T07:55:00Z');
  expect(await titlesFor(site.guest())).toEqual(['Pinned', 'Later', 'Brief']);
  setClock('2027-03-03T08:05:00Z');
  expect(await titlesFor(site.guest())).toEqual(['Pinned', 'Later']);
});

test('formatting is kept and markup stays text, in the language asked for', async () => {
  await site.sql('DELETE FROM announcement');
  await add(await site.as('editor'), 'Picnic', { body: { en: 'Come', es: '**Venga** <script>alert(1)</script>' } });
  expect(await shownTo(site.guest().with({ language: 'es' }))).toEqual([
    { title: 'Picnic', html: '<p><strong>Venga</strong> &lt;script&gt;alert(1)&lt;/script&gt;</p>\n' },
  ]);
});
