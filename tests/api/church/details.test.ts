import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');
const UPDATE = mutation('churchUpdate', { input: 'ChurchInput!' });
const CHURCH = '{ church { name city phone email facebookUrl timeZone serviceTimes { name weekday time isMain } } }';

test('a new site has its name, zone and three services', async () => {
  expect(await site.guest().query(CHURCH)).toMatchObject({
    name: 'First Faith',
    timeZone: 'America/Los_Angeles',
    serviceTimes: [
      { name: 'Sunday School', weekday: 0, time: '09:30', isMain: false },
      { name: 'Sunday Worship', weekday: 0, time: '11:00', isMain: true },
      { name: 'Wednesday Bible Study', weekday: 3, time: '19:00', isMain: false },
    ],
  });
});

test('values are taken as people type them; omitted stays and null clears', async () => {
  const serviceTimes = [{ name: { es: 'Culto' }, weekday: 0, time: '6:30 p. m.', isMain: true }];
  await admin.mutate(UPDATE, {
    input: { phone: '209.555.0188', email: 'Hola@Example.org', facebookUrl: 'facebook.com/pena', serviceTimes },
  });
  await admin.mutate(UPDATE, { input: { city: '  Los  Baños ', email: null } });
  expect(await site.guest().query(CHURCH)).toMatchObject({
    city: 'Los Baños',
    phone: '+12095550188',
    email: null,
    facebookUrl: 'https://facebook.com/pena',
    serviceTimes: [{ name: 'Culto', time: '18:30' }],
  });
});

test('every wrong field is named together, and nothing is saved', async () => {
  const serviceTimes = [{ name: {}, weekday: 7, time: '25:00', isMain: true }];
  const input = { city: 'Elsewhere', name: '', timeZone: 'Pacific', facebookUrl: 'javascript:alert(1)', serviceTimes };
  const { userErrors } = await admin.query(UPDATE, { input });
  expect(Object.fromEntries(userErrors.map(({ field, code }) => [field, code]))).toEqual({
    name: 'REQUIRED',
    timeZone: 'INVALID_TIME_ZONE',
    facebookUrl: 'INVALID_LINK',
    'serviceTimes.0.name.en': 'REQUIRED',
    'serviceTimes.0.weekday': 'OUT_OF_RANGE',
    'serviceTimes.0.time': 'INVALID_TIME',
  });
  expect((await site.guest().query(CHURCH)).city).not.toBe('Elsewhere');
  expect((await admin.problem(UPDATE, { input: { serviceTimes: [] } })).code).toBe('ONE_MAIN_SERVICE');
});

test("the church's name stays text in pages and emails", async () => {
  const name = `</script><img src=x> $& <!--body--> "Peña"`;
  await admin.mutate(UPDATE, { input: { name } });
  const page = await (await fetch(site.url)).text();
  expect(page).not.toContain('<img src=x>');
  expect(page).toContain('&lt;/script&gt;&lt;img src=x&gt; $&amp; &lt;!--body--&gt;');

  await site.guest().mutate(mutation('codeSend', { input: 'AddressInput!' }), { input: { email: 'a@example.org' } });
  const { subject, html } = await site.emailTo('a@example.org');
  expect(subject).toBe(`Sign in to ${name}`);
  expect(html).not.toContain('<img src=x>');
});
