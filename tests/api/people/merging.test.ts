import { describe, expect, test, vi } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  addLedger,
  addPerson,
  CONSENT_SET,
  HOUSEHOLD_CREATE,
  MERGE_PREVIEW,
  NOTE_ADD,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
} from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ settings: { LOG_LEVEL: 'silent' } });
const [office, pastor, admin] = await Promise.all(['office', 'pastor', 'admin'].map((role) => site.as(role)));
const ledger = await addLedger(site);

const pair = (from, into) => ({ fromId: from.id, intoId: into.id });
const merge = async (from, into) => (await office.mutate(PERSON_MERGE, pair(from, into))).person;
const flagged = async (person) =>
  (await readPerson(office, person, 'likelyDuplicates { name }')).likelyDuplicates.map(({ name }) => name);
const answer = ({ id }, channel, isGranted) => office.mutate(CONSENT_SET, { id, channel, isGranted });

describe('likely duplicates', () => {
  test('Rosa and Luis, who share casa@example.org, are two people and neither is flagged', async () => {
    const shared = { email: 'casa@example.org', phone: '559 555 0140' };
    const couple = [await addPerson(office, 'Rosa Muñoz', shared), await addPerson(office, 'Luis Muñoz', shared)];
    expect(await office.query('{ people(search: "casa@example.org") { totalCount } }')).toEqual({ totalCount: 2 });
    for (const each of couple) expect(await flagged(each)).toEqual([]);
  });

  test('are flagged while a person is being typed in', async () => {
    await addPerson(office, 'Héctor González');
    await addPerson(office, 'Pat O’Brien');
    const ask = (input) =>
      office.query('query ($input: PersonInput!) { likelyDuplicates(input: $input) { name } }', { input });
    expect(await ask({ firstName: 'ector', lastName: 'GONSALES', email: 'half@', birthDate: '--07-' })).toEqual([
      { name: 'Héctor González' },
    ]);
    expect(await ask({ firstName: 'Pat', lastName: 'OBrien' })).toEqual([{ name: 'Pat O’Brien' }]);
    expect(await ask({ lastName: '(.*[' })).toEqual([]);
    expect(await ask({})).toEqual([]);
  });

  test('stay dismissed, on both profiles and after a merge', async () => {
    const [a, b, c] = await Promise.all(
      ['Juan Pérez', 'Juan Perez', 'Juan Peres'].map((name) => addPerson(office, name)),
    );
    await office.mutate(mutation('personDuplicateDismiss', { id: 'ID!', otherId: 'ID!' }), { id: a.id, otherId: b.id });
    expect([await flagged(a), await flagged(b)]).toEqual([['Juan Peres'], ['Juan Peres']]);
    await merge(b, c);
    expect(await flagged(a)).toEqual([]);
  });
});

describe('a merge', () => {
  test.each(['A into B', 'B into A'])('of %s by the office keeps the choir, gifts and hidden note', async (way) => {
    const a = await addPerson(office, 'Ana Soto', { status: 'inactive', tags: ['Former choir'] });
    const b = await addPerson(office, 'Ana Soto', { status: 'member', tags: ['Choir'] });
    await ledger.give(a, 100_00);
    await ledger.give(b, 50_00);
    await pastor.mutate(NOTE_ADD, { personId: b.id, input: { body: 'zebra', isPastoral: true } });
    const [from, into] = way === 'A into B' ? [a, b] : [b, a];

    const merged = await merge(from, into);

    expect([merged.status, ...merged.tags.toSorted()]).toEqual(['member', 'Choir', 'Former choir']);
    expect(await ledger.total(merged)).toBe(150_00);
    expect(await readPerson(office, from)).toBeNull();
    const seenBy = async (staff) =>
      JSON.stringify(await readPerson(staff, merged, 'notes { nodes { body } } timeline { title detail }'));
    expect(await seenBy(office)).not.toMatch(/zebra|Gave/);
    expect(await seenBy(pastor)).toContain('zebra');
    expect(await seenBy(admin)).toMatch(/Gave 5000¢.*Gave 10000¢/);
  });

  test('does what the preview showed, and keeps the details that lost', async () => {
    const into = await addPerson(office, 'Rita Vega', { email: 'rita@example.org', birthDate: '--03-01' });
    const from = await addPerson(office, 'Rita Lara', {
      email: 'old@example.org',
      phone: '559 555 0141',
      birthDate: '1948-03-01',
    });
    await office.mutate(HOUSEHOLD_CREATE, { personId: into.id, input: { name: 'Vega' } });
    await office.mutate(HOUSEHOLD_CREATE, { personId: from.id, input: { name: 'Lara', street: '9 Old Rd' } });
    const { result, setAside } = await office.query(MERGE_PREVIEW, pair(from, into));
    expect(result).toMatchObject({
      name: 'Rita Vega',
      email: 'rita@example.org',
      phone: '+15595550141',
      birthDate: '1948-03-01',
    });
    expect(setAside).toEqual(['Last name: Lara', 'Household: Lara, 9 Old Rd']);
    expect(await readPerson(office, from)).not.toBeNull();

    await merge(from, into);

    expect(await readPerson(office, into)).toEqual(result);
    const { timeline, otherContacts } = await readPerson(
      office,
      into,
      'timeline { title detail } otherContacts { address }',
    );
    expect(otherContacts).toEqual([{ address: 'old@example.org' }]);
    expect(timeline[0]).toEqual({ title: 'Merged with the record of Rita Lara', detail: setAside.join('\n') });
  });

  test.each([
    ['a no on the other record', '0150', '0150', true, false, false],
    ['a no on the main record', '0152', '0152', false, true, false],
    ['a yes where the other was never asked', '0153', '0153', undefined, true, true],
    ['a yes for another number', '0154', '0151', undefined, true, false],
  ])('with %s settles consent to texts', async (_, intoPhone, fromPhone, intoSaid, fromSaid, expected) => {
    const into = await addPerson(office, 'Tom Gray', { phone: `559555${intoPhone}` });
    const from = await addPerson(office, 'Tom Gray', { phone: `559555${fromPhone}` });
    // The office cannot record a yes for a number after its no.
    if (intoSaid) await answer(into, 'text', true);
    await answer(from, 'text', fromSaid);
    if (intoSaid === false) await answer(into, 'text', false);
    await merge(from, into);
    const { wantsTexts, consents } = await readPerson(office, into, 'wantsTexts consents { isGranted }');
    expect([wantsTexts, consents[0].isGranted]).toEqual([expected, expected]);
  });

  test('never restarts messages to someone who unsubscribed or died', async () => {
    const from = await addPerson(office, 'Ed Moss', { status: 'deceased' });
    await answer(from, 'email', false);
    expect(await merge(from, await addPerson(office, 'Ed Moss', { status: 'member' }))).toMatchObject({
      status: 'deceased',
      wantsEmail: false,
    });
  });

  test('is refused for one person, or when a record changed since the preview', async () => {
    const [a, b] = [await addPerson(office, 'Kim Lee'), await addPerson(office, 'Kim Lee')];
    expect((await office.problem(PERSON_MERGE, { fromId: a.id, intoId: a.id.toUpperCase() })).code).toBe('SAME_PERSON');
    await office.mutate(PERSON_UPDATE, { id: b.id, input: { nickname: 'K' } });
    expect((await office.problem(PERSON_MERGE, { ...pair(a, b), intoVersion: 1 })).code).toBe('EDIT_CONFLICT');
  });

  test('in both directions at once leaves one person with everything', async () => {
    const [a, b] = [await addPerson(office, 'Max Roy'), await addPerson(office, 'Max Roy')];
    await Promise.all([ledger.give(a, 1), ledger.give(b, 2)]);
    const answers = await Promise.all([pair(a, b), pair(b, a)].map((ids) => office.query(PERSON_MERGE, ids)));
    expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['NOT_FOUND']);
    expect(await ledger.total(answers.find(({ person }) => person).person)).toBe(3);
  });

  test('changes nothing when one module fails', async () => {
    const [a, b] = [await addPerson(office, 'Ivy Fox'), await addPerson(office, 'Ivy Fox')];
    await office.mutate(NOTE_ADD, { personId: a.id, input: { body: 'stays' } });
    vi.spyOn(ledger.handler, 'merge').mockRejectedValueOnce(new Error('broken'));
    expect(await office.refusal(PERSON_MERGE, pair(a, b))).toBe('INTERNAL_SERVER_ERROR');
    expect((await readPerson(office, a, 'notes { totalCount }')).notes.totalCount).toBe(1);
  });
});
