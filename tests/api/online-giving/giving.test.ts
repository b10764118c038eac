import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import {
  GIFT_START,
  onlineGiving,
  ownGiving,
  SETTINGS_UPDATE,
  STANDARD_CARD_FEE,
} from '../../support/online-giving.ts';
import { startSite, WITHOUT_STRIPE } from '../../support/site.ts';

const site = await startSite();
const bare = await startSite({
  settings: { ...WITHOUT_STRIPE, DATABASE_URL: site.environment.DATABASE_URL, DATA_DIR: site.environment.DATA_DIR },
});
const { stripe } = site;
const { treasurer, funds, inputFor, begin, give, atStripe, ledger, outcome } = await onlineGiving(site);
const charged = ({ url }) => stripe.checkout(url).session.amount_total;
const problemWith = (input, guest = site.guest()) => guest.problem(GIFT_START, { input });

test('$100 with the fee covered is charged, entered and receipted as $103.30', async () => {
  const input = { legalName: 'First Faith Church, Inc.', ein: '12-3456789' };
  await treasurer.mutate(mutation('statementSettingsUpdate', { input: 'StatementSettingsInput!' }), { input });
  const gift = await give(10_000, { coversFee: true, totalCents: 10_330 });
  expect(charged(gift)).toBe(10_330);
  expect(await ledger(gift)).toMatchObject([{ cents: 10_330 }]);
  const { text } = await site.emailTo(gift.email);
  expect(text).toContain('Total: $103.30');
  expect(text).toContain('First Faith Church, Inc. · EIN 12-3456789');
  expect(text).toContain('No goods or services were provided');
});

test('a bank’s fee has its own rate and cap, and the checkout takes only what the fee was for', async () => {
  const [small, large] = [
    await begin(10_000, { coversFee: true, method: 'bank' }),
    await begin(200_000, { coversFee: true, method: 'bank' }),
  ];
  expect([charged(small), charged(large)]).toEqual([10_081, 200_500]);
  expect(stripe.checkout(small.url).session.allowed_payment_method_types).toEqual(['us_bank_account']);
});

test('three $10 funds with $1.00 of fee covered total exactly $31.00, and an outdated total is refused', async () => {
  await treasurer.mutate(SETTINGS_UPDATE, { input: { cardFee: { basisPoints: 0, fixedCents: 100 } } });
  const gift = await give([1000, 1000, 1000], { coversFee: true });
  await treasurer.mutate(SETTINGS_UPDATE, { input: { cardFee: STANDARD_CARD_FEE } });
  expect(charged(gift)).toBe(3100);
  expect(await ledger(gift)).toMatchObject([{ cents: 3100, lines: [1034, 1033, 1033] }]);
  const outdated = inputFor([1000, 1000, 1000], { coversFee: true, totalCents: 3100 });
  expect(await problemWith(outdated)).toMatchObject({ code: 'GIFT_TOTAL_CHANGED', params: { total: '$31.21' } });
});

test('a double click and a reload make one charge, and a deliberate second gift still works', async () => {
  const [guest, input] = [site.guest(), inputFor(2500)];
  const press = async (changes?) => (await guest.mutate(GIFT_START, { input: { ...input, ...changes } })).url;
  const before = stripe.records.charges.length;
  const urls = [...(await Promise.all([press(), press()])), await press()];
  expect(new Set(urls).size).toBe(1);
  await atStripe('pay', { url: urls[0] });
  expect(await press()).toContain('/give/thanks#token=');
  expect(stripe.records.charges.length - before).toBe(1);
  await atStripe('pay', { url: await press({ attemptKey: 'another' }) });
  expect(await ledger(input)).toMatchObject([{ cents: 2500 }, { cents: 2500 }]);
});

test('coming back to change the amount closes the first checkout', async () => {
  const first = await begin(2500);
  const second = await begin(3500, { attemptKey: first.input.attemptKey, email: first.email });
  await site.runJobs();
  expect([(await outcome(first)).status, (await outcome(second)).status]).toEqual(['expired', 'open']);
});

test('each wrong answer is named at its field, in the donor’s language', async () => {
  const { userErrors } = await site
    .guest()
    .with({ language: 'es' })
    .query(GIFT_START, { input: inputFor([null, -1, 99], { name: ' ', email: 'nadie' }) });
  expect(userErrors.map(({ field, code }) => `${field} ${code}`)).toEqual([
    'shares.0.cents CHOOSE_AN_AMOUNT',
    'shares.1.cents INVALID_AMOUNT',
    'shares.2.cents AMOUNT_OUT_OF_RANGE',
    'name REQUIRED',
    'email INVALID_EMAIL',
  ]);
  expect(userErrors[0].message).toBe('Elija o escriba una cantidad.');
  expect(await problemWith(inputFor([]))).toMatchObject({ code: 'CHOOSE_AN_AMOUNT' });
  expect(await problemWith(inputFor(99_999_999, { coversFee: true }))).toMatchObject({ code: 'GIFT_TOTAL_TOO_LARGE' });
  await site.sql(`UPDATE fund SET status = 'office' WHERE id = $1`, [funds[3]]);
  for (const fundId of [funds[3], 'nonsense'])
    expect(await problemWith(inputFor(0, { shares: [{ fundId, cents: 500 }] }))).toMatchObject({
      code: 'FUND_NOT_OFFERED',
    });
});

test('the treasurer’s settings are checked, and reach the page in each language', async () => {
  const tooHigh = { cardFee: { basisPoints: 10_000, fixedCents: 30 } };
  expect(await treasurer.problem(SETTINGS_UPDATE, { input: tooHigh })).toMatchObject({ field: 'cardFee.basisPoints' });
  await treasurer.mutate(SETTINGS_UPDATE, {
    input: { offersBank: false, otherWays: { en: 'By Zelle', es: 'Por Zelle' } },
  });
  expect(await site.guest().with({ language: 'es' }).query('{ waysToGive { otherWays } }')).toEqual({
    otherWays: 'Por Zelle',
  });
  expect(await problemWith(inputFor(500, { method: 'bank' }))).toMatchObject({ code: 'BANK_NOT_OFFERED' });
  await treasurer.mutate(SETTINGS_UPDATE, { input: { offersBank: true } });
});

test('without Stripe nothing pretends to be payable', async () => {
  expect(await bare.guest().query('{ church { takesPayments } }')).toEqual({ takesPayments: false });
  expect(await problemWith(inputFor(500), bare.guest())).toMatchObject({ code: 'PAYMENTS_OFF' });
  expect((await fetch(`${bare.url}/webhooks/stripe`, { method: 'POST' })).status).toBe(404);
});

test('a receipt is in the donor’s language, and goes by text to a member with no email', async () => {
  const gift = await give([2000, 550], { as: site.guest().with({ language: 'es' }), name: 'Íñigo <b>Muñoz' });
  expect(stripe.checkout(gift.url).session.locale).toBe('es-419');
  const { subject, text, html } = await site.emailTo(gift.email);
  expect(subject).toBe('Recibo de su donativo de $25.50');
  expect(text).toMatch(/Hola, Íñigo <b>Muñoz:.*Diezmos y ofrendas: \$20\.00\nMisiones: \$5\.50/s);
  expect(html).not.toContain('<b>Muñoz');
  const member = await site.as('member', { phone: '+15595550177', language: 'es' });
  await site.sql('UPDATE account SET email = NULL WHERE id = $1', [member.account.id]);
  await give(2000, { as: member });
  expect((await site.textTo('+15595550177')).body).toContain('recibió su donativo de $20.00');
});

test('a member’s history has what they gave signed in, and nothing typed under their address', async () => {
  const [member, other] = [await site.as('member'), await site.as('member')];
  await give(900, { email: member.account.email, name: member.account.fullName });
  await give(700, { as: other });
  const returned = await give(10_000, { as: member });
  await give(4000, { as: member, email: 'ignored@example.org' });
  await give(1500, { as: member, method: 'bank' });
  await atStripe('refund', returned);
  expect(await ownGiving(member)).toMatchObject({
    isLinked: true,
    centsOnTheWay: 1500,
    years: [{ cents: 4000 }],
    gifts: [{ cents: 4000 }],
  });
  expect(await ownGiving(other)).toMatchObject({ centsOnTheWay: 0, gifts: [{ cents: 700 }] });
});

test('$100 at 23:30 on December 31 is 2026’s and $50 at 00:05 is 2027’s, however late the news comes', async () => {
  setClock('2026-12-31T23:30:00-08:00');
  const { account } = await site.as('member');
  const byBank = await give(700, { method: 'bank' });
  stripe.webhooks.hold();
  await give(10_000, { as: await site.signIn(account.email) });
  setClock('2027-01-01T00:05:00-08:00');
  await give(5000, { as: await site.signIn(account.email) });
  setClock('2027-01-05T09:00:00-08:00');
  for (const event of stripe.webhooks.release()) await stripe.webhooks.send(event);
  await atStripe('settle', byBank);
  const member = await site.signIn(account.email);
  expect(await ownGiving(member, 2026)).toMatchObject({
    years: [
      { year: 2027, cents: 5000 },
      { year: 2026, cents: 10_000 },
    ],
    gifts: [{ givenOn: '2026-12-31' }],
  });
  expect(await ledger(byBank)).toMatchObject([{ day: '2026-12-31', settledOn: '2027-01-05' }]);
});
