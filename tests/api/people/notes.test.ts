import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { addPerson, downloadOf, NOTE_ADD, readPerson, signInByCode } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, pastor] = await Promise.all([site.as('office'), site.as('pastor')]);
const NOTE_UPDATE = mutation('personNoteUpdate', { id: 'ID!', input: 'PersonNoteInput!' });
const NOTE_DELETE = mutation('personNoteDelete', { id: 'ID!' });
const EVERYTHING = 'version notes { totalCount nodes { body } pageInfo { hasNextPage } } timeline { title detail }';

const rosa = await addPerson(office, 'Rosa Muñoz', { email: 'rosa@example.org' });
const addNote = async (staff, input) => (await staff.mutate(NOTE_ADD, { personId: rosa.id, input })).note;
await addNote(office, { body: 'Her son Luis drives her' });

test('a pastor-only note changes nothing that the office sees, and its audit rows name nobody', async () => {
  const traces = async () => [
    await readPerson(office, rosa, EVERYTHING),
    await site.sql(`SELECT id FROM audit_entry WHERE subject IS NOT NULL OR details <> '{}'`),
  ];
  const before = await traces();
  const { id } = await addNote(pastor, { body: 'zebra', isPastoral: true });
  await pastor.mutate(NOTE_UPDATE, { id, input: { body: 'zebra again' } });
  expect((await readPerson(pastor, rosa, EVERYTHING)).notes).toMatchObject({
    totalCount: 2,
    nodes: [{ body: 'zebra again' }, {}],
  });
  expect(await traces()).toEqual(before);
  expect(await office.query('{ people(search: "zebra") { totalCount } }')).toEqual({ totalCount: 0 });
  await pastor.mutate(NOTE_DELETE, { id });
  expect(await traces()).toEqual(before);
});

test('the office can neither write a pastor-only note nor tell one from a missing id', async () => {
  const { id } = await addNote(pastor, { body: 'zebra', isPastoral: true });
  expect(await office.refusal(NOTE_ADD, { personId: rosa.id, input: { body: 'x', isPastoral: true } })).toBe(
    'FORBIDDEN',
  );
  expect((await office.problem(NOTE_UPDATE, { id, input: { isPastoral: false } })).code).toBe('NOT_FOUND');
  expect(await office.problem(NOTE_DELETE, { id })).toEqual(
    await office.problem(NOTE_DELETE, { id: crypto.randomUUID() }),
  );
});

test('an ordinary note is audited without its words, and a pastor can hide it later', async () => {
  const { id } = await addNote(office, { body: 'giraffe' });
  const rows = await site.sql(
    "SELECT subject, details FROM audit_entry WHERE action = 'personNoteCreate' ORDER BY created_at",
  );
  expect(rows).toEqual(['Rosa Muñoz', null, null, 'Rosa Muñoz'].map((subject) => ({ subject, details: {} })));
  await pastor.mutate(NOTE_UPDATE, { id, input: { isPastoral: true } });
  expect((await readPerson(office, rosa, EVERYTHING)).notes.totalCount).toBe(1);
});

test('a form opened before a note was made pastor-only cannot open it up again', async () => {
  const { id } = await addNote(pastor, { body: 'In hospital' });
  const save = mutation('personNoteUpdate', { id: 'ID!', input: 'PersonNoteInput!', version: 'Int' });
  await pastor.mutate(save, { id, input: { isPastoral: true }, version: 1 });
  const stale = { id, input: { body: 'Room 4', isPastoral: false }, version: 1 };
  expect((await pastor.problem(save, stale)).code).toBe('EDIT_CONFLICT');
});

test('a member gets no notes, by id or in their own download', async () => {
  const member = await signInByCode(site, 'rosa@example.org');
  expect(await member.refusal(`{ person(id: "${rosa.id}") { ${EVERYTHING} } }`)).toBe('FORBIDDEN');
  const download = await downloadOf(member);
  expect(download.person.firstName).toBe('Rosa');
  expect(JSON.stringify(download)).not.toMatch(/zebra|giraffe|Luis/);
});
