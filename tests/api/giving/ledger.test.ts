import { expect, test } from 'vitest';
import { bringGiftTo, reinstateGift, reverseGift } from '#modules/giving';
import { erasePerson } from '#modules/people';
import { inTransaction } from '#platform/context.ts';
import { ATTACH, MOVE, openLedger, REINSTATE, REVERSE } from '../../support/ledger.ts';
import { ACCOUNT_LINK, addPerson, downloadOf, MERGE_PREVIEW, PERSON_MERGE, readPerson } from '../../support/people.ts';
import { confirmAll } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const ledger = await openLedger(site);
const { treasurer, tithes, missions, building } = ledger;
const [office, admin] = [await site.as('office'), await site.as('admin')];

const inLedger = (action, ...input) => inTransaction(site.ctx(), (tx) => action(tx, ...input));
const amounts = ({ lines }) => Object.fromEntries(lines.map(({ fund, cents }) => [fund.name, cents]));
const thirds = [tithes, missions, building].map((fundId) => ({ fundId, cents: 1000 }));

test('a gift is recorded once for each key, even when asked three times at once', async () => {
  const gift = { key: 'pi_1', cents: 5000, guestName: 'Once Only' };
  await Promise.all([1, 2, 3].map(() => ledger.giveOnline(gift)));
  expect(await ledger.gifts({ search: 'once only' })).toMatchObject([{ cents: 5000 }]);
});

test('a reversal needs a reason, keeps the gift, and can be taken back', async () => {
  const [id] = await ledger.count([{ method: 'check', lines: thirds }]);
  const reverse = (input) => ({ id, input: { cause: 'refund', reason: 'Gave twice', ...input } });
  expect(await treasurer.problem(REVERSE, reverse({ reason: ' ' }))).toMatchObject({
    field: 'reason',
    code: 'REQUIRED',
  });
  expect(await treasurer.problem(REVERSE, reverse({ cents: 3001 }))).toMatchObject({
    message: 'Use an amount from $0.01 to $30.00.',
  });
  expect(await treasurer.problem(REINSTATE, { id, reason: 'Why' })).toMatchObject({ code: 'GIFT_NOT_REVERSED' });

  const [{ gift }] = await Promise.all(
    [1, 2].map(() => treasurer.mutate(REVERSE, reverse({ cents: 100, key: 'twice' }))),
  );
  expect(gift.lines.map(({ cents }) => cents)).toEqual([967, 967, 966]);
  const whole = (await treasurer.mutate(REVERSE, reverse({ cause: 'returned', reason: 'No funds' }))).gift;
  expect(whole).toMatchObject({
    cents: 0,
    lines: [],
    corrections: [
      { cause: 'refund' },
      { cause: 'returned', reason: 'No funds', authorName: expect.stringContaining('Tess Treasurer') },
    ],
  });
  expect(await treasurer.problem(REVERSE, reverse({}))).toMatchObject({ code: 'GIFT_ALREADY_REVERSED' });
  const back = (await treasurer.mutate(REINSTATE, { id, reason: 'It cleared' })).gift;
  expect(back.lines.map(({ cents }) => cents)).toEqual([1000, 1000, 1000]);
});

test('two treasurers who reverse at once cannot take more than the gift', async () => {
  const [id] = await ledger.count([{ cents: 10_000, reference: 'race' }]);
  const input = { cause: 'mistake', reason: 'Too much', cents: 6000 };
  const answers = await Promise.all([treasurer, ledger.counter].map((each) => each.query(REVERSE, { id, input })));
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'AMOUNT_OUT_OF_RANGE' }]);
  expect(await ledger.total({ search: 'race' })).toBe(4000);
});

test('a gift in kind counts without a value until it is reversed', async () => {
  const personId = await ledger.addDonor('Aram Avakian');
  const [id] = await ledger.count([{ personId, method: 'inKind', description: '=Twelve chairs' }]);
  expect(await ledger.exported({ personId })).toMatchObject([{ Amount: '', 'Gift in Kind': "'=Twelve chairs" }]);
  await treasurer.mutate(REVERSE, { id, input: { cause: 'mistake', reason: 'A loan' } });
  expect(await ledger.exported({ personId })).toEqual([]);
});

test('an online gift follows its payment, and may only be moved between funds by hand', async () => {
  const { id } = await ledger.giveOnline({ cents: 10_000, guestName: 'Dee Disputed' });
  const standing = async () => amounts((await ledger.gifts({ search: 'disputed' }))[0]);
  expect(await treasurer.problem(REVERSE, { id, input: { cause: 'refund', reason: 'Asked' } })).toMatchObject({
    code: 'GIFT_IS_ONLINE',
  });
  const input = { fromFundId: tithes, toFundId: missions, cents: 2500, reason: 'As she asked' };
  expect(await treasurer.problem(MOVE, { id, input: { ...input, cents: 10_001 } })).toMatchObject({ field: 'cents' });
  await treasurer.mutate(MOVE, { id, input });

  const dispute = { giftId: id, key: 'dp_1', cause: 'dispute', cents: 20_000 };
  expect([await inLedger(reverseGift, dispute), await inLedger(reverseGift, dispute)]).toEqual([-10_000, 0]);
  expect(await inLedger(reinstateGift, { giftId: id, key: 'dp_1 won', cause: 'disputeWon' })).toBe(10_000);
  expect(await standing()).toEqual({ 'Tithes and Offerings': 7500, Missions: 2500 });
  await inLedger(bringGiftTo, { giftId: id, cents: 6000, causes: { down: 'refund', up: 'refundFailed' } });
  expect(await standing()).toEqual({ 'Tithes and Offerings': 4500, Missions: 1500 });
});

test.each([
  'UPDATE ledger_line SET cents = cents + 1',
  'DELETE FROM ledger_line',
  "UPDATE gift SET given_on = '2020-01-01'",
  'DELETE FROM gift',
  "UPDATE gift_correction SET reason = ''",
  'DELETE FROM gift_correction',
])('the database itself refuses %s', async (statement) => {
  const { id } = await ledger.giveOnline({ cents: 100 });
  await inLedger(reverseGift, { giftId: id, key: statement, cause: 'refund' });
  await expect(site.sql(statement)).rejects.toThrow('The ledger only grows');
});

test("a guest's gifts are attached to a member, who then finds them in their own download", async () => {
  const guest = { guestName: 'R. O’Neil', guestEmail: 'rita@example.org' };
  const { id } = await ledger.giveOnline({ ...guest, cents: 2000, note: 'zebra' });
  await ledger.giveOnline({ ...guest, cents: 3000, givenOn: '2026-07-01' });
  const { id: personId } = await addPerson(office, 'Rita O’Neil');
  const member = await site.as('member');
  await office.mutate(ACCOUNT_LINK, { personId, accountId: member.account.id });
  expect(await ledger.total({ hasPerson: false, search: "o'neil" })).toBe(5000);

  await treasurer.mutate(ATTACH, { id, personId });
  expect(await ledger.total({ personId })).toBe(2000);
  await treasurer.mutate(ATTACH, { id, personId, withSameEmail: true });
  expect((await downloadOf(member)).gifts).toBeUndefined();
  await confirmAll(treasurer, { id: personId, name: 'Rita O’Neil' });
  const download = await downloadOf(member);
  expect(download.gifts).toMatchObject([{ funds: [{ cents: 2000 }] }, { givenOn: '2026-07-01' }]);
  expect(JSON.stringify(download)).not.toContain('zebra');
  await treasurer.mutate(ATTACH, { id, personId: null });
  expect(await ledger.total({ personId })).toBe(3000);
});

test('the office merges people who gave $100 and $50 into one who gave $150, and sees no amount', async () => {
  const [a, b] = [await addPerson(office, 'Ann Lee'), await addPerson(office, 'Anne Lee')];
  const [id] = await ledger.count([
    { personId: a.id, cents: 10_000 },
    { personId: b.id, cents: 5000 },
  ]);
  await treasurer.mutate(MOVE, { id, input: { fromFundId: tithes, toFundId: missions, reason: '$100 for missions' } });
  const pair = { fromId: a.id, intoId: b.id };
  const seen = [
    await office.query(MERGE_PREVIEW, pair),
    await office.mutate(PERSON_MERGE, pair),
    await readPerson(office, b, 'timeline { title detail }'),
    await site.sql('SELECT subject, details FROM audit_entry'),
  ];
  expect(JSON.stringify(seen).replace(/[\da-f-]{36}/g, '')).not.toMatch(/\$|\b(100|50|150)(00|\.00)?\b/);
  expect(await readPerson(admin, b, 'giving { cents }')).toEqual({ giving: { cents: 15_000 } });
  const asked = await office.request('query ($id: ID!) { person(id: $id) { giving { cents } } }', { id: b.id });
  expect(asked).toMatchObject({ data: { person: { giving: null } }, errors: [{ extensions: { code: 'FORBIDDEN' } }] });
});

test('gift records outlive an erased person, under the name alone', async () => {
  const { id: personId } = await addPerson(office, 'Gone Giver', { email: 'gone@example.org' });
  await ledger.giveOnline({ personId, cents: 4200, guestEmail: 'gone@example.org' });
  await inLedger(erasePerson, personId, { keepsGiving: false });
  expect(await ledger.exported({ personId })).toMatchObject([{ 'Last Name': 'Giver', Amount: '42.00', Email: '' }]);
  expect(await site.sql("SELECT FROM gift WHERE guest_email = 'gone@example.org'")).toEqual([]);
});
