import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { inDays, travel } from '../../support/clock.ts';
import { addEvent } from '../../support/events.ts';
import {
  accept,
  actsFor,
  ACCEPT,
  DETAILS_CORRECT,
  END,
  FAMILY,
  helping,
  INVITE,
  OFFICE_INVITE,
  rsvpFor,
  surname,
  trustedPair,
} from '../../support/family.ts';
import { addPerson, downloadOf, memberOnRecord, PERSON_MERGE, readPerson } from '../../support/people.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const supper = async (day = inDays(20)) => (await addEvent(office, { day, startTime: '18:00' })).date;

describe('naming a relative', () => {
  test('tells both, and gives him nothing until he accepts', async () => {
    const rosa = await memberOnRecord(site, 'Rosa Vega');
    const diego = await site.as('stranger', { language: 'es' });
    await rosa.mutate(INVITE, { input: { name: 'Diego', address: diego.account.email.toUpperCase() } });
    expect((await site.emailTo(diego.account.email)).subject).toBe('Rosa Vega le pide ser su familiar de confianza');
    expect((await site.emailTo(rosa.account.email)).subject).toBe('Diego was invited to be your trusted relative');
    expect(await helping(diego)).toMatchObject([{ name: 'Rosa Vega', personId: null }]);
    expect(await diego.refusal(FAMILY, { forPersonId: rosa.personId })).toBe('NOT_A_RELATIVE');
  });

  test('answers alike whether or not the church knows the address, and twice is once', async () => {
    const stranger = await site.as('stranger');
    const addresses = [office.account.email, 'nobody@example.org', 'nobody@example.org'];
    for (const address of addresses) await stranger.mutate(INVITE, { input: { name: 'X', address } });
    const { trustedRelatives } = await stranger.query(
      '{ viewer { trustedRelatives { name address hasAccepted namedByStaff } } }',
    );
    expect(trustedRelatives).toEqual(
      addresses.slice(0, 2).map((address) => ({ name: 'X', address, hasAccepted: false, namedByStaff: null })),
    );
  });

  test('is accepted only by the address that was invited, and for 14 days', async () => {
    const [rosa, diego] = [await memberOnRecord(site, 'Rosa Vega'), await site.as('member')];
    await rosa.mutate(INVITE, { input: { name: 'Diego', address: diego.account.email } });
    const [{ id }] = await helping(diego);
    expect(await (await site.as('member')).problem(ACCEPT, { id })).toMatchObject({ code: 'RELATIVE_INVITATION_GONE' });
    travel({ days: 15 });
    expect(await (await site.signIn(diego.account.email)).problem(ACCEPT, { id })).toMatchObject({
      code: 'RELATIVE_INVITATION_GONE',
    });
  });

  test('is refused for her own address', async () => {
    const rosa = await memberOnRecord(site, 'Rosa Vega');
    expect(await rosa.problem(INVITE, { input: { name: 'Me', address: rosa.account.email } })).toMatchObject({
      code: 'RELATIVE_ADDRESS_IS_OWN',
    });
  });

  test('by the office needs her there, and reaches her with only a phone and no account', async () => {
    const rosa = await addPerson(office, `Rosa ${surname()}`, { phone: '559 555 0171', language: 'es' });
    const diego = await site.as('stranger', { fullName: 'Diego' });
    const request = { personId: rosa.id, input: { name: 'Diego', address: diego.account.email } };
    expect(await office.problem(OFFICE_INVITE, { ...request, isPresent: false })).toMatchObject({
      code: 'RELATIVE_NEEDS_PRESENCE',
    });
    await office.mutate(OFFICE_INVITE, { ...request, isPresent: true });
    expect((await site.textTo('+15595550171')).body).toContain('Se invitó a Diego');
    await accept(diego);
    await site.runJobs();
    await rsvpFor({ diego, forPersonId: rosa.id }, await supper());
    expect((await site.textTo('+15595550171')).body).toContain('Inscripción confirmada');
    await diego.mutate(DETAILS_CORRECT, { input: { nickname: 'Rosita' }, forPersonId: rosa.id });
    expect(await office.query(`{ adminRelatives(personId: "${rosa.id}") { namedByStaff } }`)).toEqual([
      { namedByStaff: 'Test office' },
    ]);
    const { timeline } = await readPerson(office, rosa, 'timeline { title }');
    expect(timeline.filter(({ title }) => /corrected|changed/i.test(title))).toHaveLength(1);
    expect(timeline).toContainEqual({ title: expect.stringMatching(/^Diego · Signed up: Supper/) });
  });
});

test('nobody else can end it', async () => {
  const { id, diego } = await trustedPair(site);
  expect(await (await site.as('member')).problem(END, { id })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await helping(diego)).toHaveLength(1);
});

test('she still sees what he did after he deletes his account', async () => {
  const pair = await trustedPair(site);
  await rsvpFor(pair, await supper());
  await pair.diego.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  expect(await actsFor(pair.rosa)).toMatchObject([{ relativeName: 'Diego Luna' }]);
  expect(JSON.stringify(await downloadOf(pair.rosa))).not.toContain(pair.diego.account.email);
});

test('it follows her through a merge', async () => {
  const { diego, name, forPersonId } = await trustedPair(site);
  const main = await addPerson(office, name, { status: 'member' });
  await office.mutate(PERSON_MERGE, { fromId: forPersonId, intoId: main.id });
  expect(await helping(diego)).toMatchObject([{ personId: main.id }]);
});

test('a namesake’s relative gains nothing when the two are merged', async () => {
  const name = `Rosa ${surname()}`;
  const [namesake, friend] = [await site.as('stranger', { fullName: name }), await site.as('stranger')];
  await namesake.mutate(INVITE, { input: { name: 'Friend', address: friend.account.email } });
  await accept(friend);
  const [{ personId: fromId }] = await helping(friend);
  await office.mutate(PERSON_MERGE, { fromId, intoId: (await addPerson(office, name, { status: 'member' })).id });
  expect(await helping(friend)).toEqual([]);
});
