import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { givingTotal, reverseGift } from '#modules/giving';
import { inTransaction } from '#platform/context.ts';
import { sum } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { PERSON_MERGE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';
import { addDonor, addHome, give, pagesOf, PARTNER_SET, preview, statementsOf } from '../../support/statements.ts';
import { addProduct, SELL } from '../../support/store.ts';

const site = await startSite();
const treasurer = await site.as('treasurer');
await site.sql(`UPDATE church SET name = 'Iglesia Peña de Sión'`);

const SETTINGS = mutation('statementSettingsUpdate', { input: 'StatementSettingsInput!' });
const reverse = ({ id }, cents?) =>
  inTransaction(site.ctx(), (tx) => reverseGift(tx, { giftId: id, key: randomUUID(), cause: 'refund', cents }));

async function ownPdf(member, year) {
  const { statementPdf } = await member.query(
    'query ($year: Int!) { viewer { statementPdf(year: $year) { base64 } } }',
    { year },
  );
  return statementPdf && (await pagesOf(Buffer.from(statementPdf.base64, 'base64'))).join(' ');
}

test('accents come out right in heading, body and footer, with the legal details and the IRS wording', async () => {
  expect(await treasurer.problem(SETTINGS, { input: { ein: '12-345' } })).toMatchObject({
    code: 'INVALID_EIN',
    field: 'ein',
  });
  await treasurer.mutate(SETTINGS, { input: { ein: '12 3456789', signerName: 'Begoña Ibáñez' } });
  const donor = await addDonor(site, 'Íñigo Muñoz', { language: 'es' });
  await give(site, donor, '2020-03-01', 25_000);
  const [page] = await preview(treasurer, 2020, donor);
  expect(page).toMatch(/^Iglesia Peña de Sión .*EIN 12-3456789 Íñigo Muñoz/);
  expect(page).toContain('Gracias, Íñigo Muñoz. Iglesia Peña de Sión hace constar con gratitud');
  expect(page).toContain('salvo beneficios religiosos intangibles');
  expect(page).toContain('No goods or services were provided');
  expect(page).toContain('Begoña Ibáñez Tesorería');
  expect(page).toMatch(/Iglesia Peña de Sión · Íñigo Muñoz · 2020 Página 1 de 1$/);
});

test('a name in any of the fonts’ scripts comes out right in one document after another, and another is flagged', async () => {
  const names = [
    'Ñ ñ',
    'Nguyễn Thị Hương',
    'Łukasz Żółć',
    'İpek Çağlar',
    'Þóra Œhlenschläger',
    'Kaʻiulani Griffin',
    'Ștefan Dvořák',
    'Олена Шевченко',
    'Nina non',
    '王 小明',
    '陳美玲 Chan',
    '김 민준',
    '山田 さくら',
    'محمد عبد الله',
    'فاطمة سلام',
    'یوسف کریمی',
    'Layla ليلى Haddad',
    'דוד כהן',
    'Արամ Պետրոսյան',
  ];
  for (const name of names) {
    const donor = await addDonor(site, name);
    await give(site, donor, '2019-03-01', 100);
    const [page] = await preview(treasurer, 2019, donor);
    expect(page.split(name), name).toHaveLength(4);
  }
  const tamil = await addDonor(site, 'அ Raman');
  await give(site, tamil, '2019-03-01', 100);
  expect((await preview(treasurer, 2019, tamil))[0]).toContain('Thank you, ? Raman.');
  expect((await statementsOf(treasurer, 2019)).filter(({ isPrintable }) => !isPrintable)).toMatchObject([
    { name: 'அ Raman' },
  ]);
});

test('a gift belongs to the year of its own day; a returned one and a purchase are left out; one in kind has no value', async () => {
  setClock('2028-01-15T20:00:00Z');
  const january = await site.as('treasurer');
  const donor = await addDonor(site, 'Grace Kim');
  await give(site, donor, '2026-12-31', 10_000, { method: 'card' });
  await give(site, donor, '2027-01-01', [2500, 1500], {
    method: 'check',
    reference: '1042',
    depositedOn: '2027-01-04',
  });
  await reverse(await give(site, donor, '2027-06-06', 10_000));
  await give(site, donor, '2027-07-04', 0, { method: 'inKind', description: 'An upright piano' });
  const { variantId } = await addProduct(january, { name: { en: 'Shirt' } });
  await january.mutate(SELL, {
    input: {
      requestKey: randomUUID(),
      items: [{ variantId, quantity: 1 }],
      tender: 'cash',
      name: 'Grace Kim',
      email: donor.email,
    },
  });

  expect((await preview(january, 2026, donor))[0]).toMatch(/Total given in 2026 \$100\.00.*Dec 31, 2026/);
  const page = (await preview(january, 2027, donor)).join(' ');
  expect(page).toContain('from January 1 to December 31, 2027');
  expect(page).toMatch(/Jan 1, 2027 .*\(\$25\.00\).*\(\$15\.00\) Check 1042 \$40\.00 Total \$40\.00/);
  expect(page.split('Gifts in kind')[1]).toMatch(/^[^$]*Jul 4, 2027 An upright piano[^$]*$/);
  expect(page).not.toMatch(/\$100|Shirt/);
  expect(await january.query('{ statementYear { year cents } }')).toEqual({ year: 2027, cents: 4000 });
});

test('a long list runs over pages under its titles, and only the address shows through the window', async () => {
  const donor = await addDonor(site, 'Maximiliana Guadalupe de los Ángeles Fernández de Córdoba y Villaseñor', {
    householdId: (await addHome(site)).id,
  });
  for (let n = 1; n <= 70; n += 1) await give(site, donor, '2018-05-06', 1000 + n);
  const pages = await preview(treasurer, 2018, donor);
  expect(pages).toHaveLength(3);
  pages.forEach((page, index) => expect(page).toMatch(new RegExp(`Date Fund Method Amount.*Page ${index + 1} of 3$`)));
  expect(pages.join(' ').match(/Cash \$10\.\d\d/g)).toHaveLength(70);

  const { base64 } = await treasurer.query(`{ statementPreview(year: 2018, id: "${donor.id}") { base64 } }`);
  const { items } = await (
    await (await getDocumentProxy(new Uint8Array(Buffer.from(base64, 'base64')))).getPage(1)
  ).getTextContent();
  const inWindow = items.filter(
    ({ str, transform: [, , , , x, y] }) => str.trim() && x < 387 && 792 - y > 112 && 792 - y < 264,
  );
  expect(inWindow.map(({ str }) => str)).toEqual([
    `${donor.firstName} ${donor.lastName}`,
    '12 Olive Ave',
    'Fresno, CA 93701',
  ]);
  expect(Math.max(...inWindow.map(({ width, transform }) => transform[4] + width))).toBeLessThan(343);
});

test('statements are single until the treasurer joins them, from that year on and while they share a home', async () => {
  const householdId = (await addHome(site)).id;
  const [rosa, inigo] = [
    await addDonor(site, 'Rosa Peña', { householdId }),
    await addDonor(site, 'Íñigo Soto', { householdId }),
  ];
  const stranger = await addDonor(site, 'Noah Lee');
  for (const year of [2015, 2016, 2017])
    for (const [person, cents] of [
      [rosa, 100],
      [inigo, 20],
    ])
      await give(site, person, `${year}-02-02`, cents);
  const member = (await site.as('member', { personId: rosa.id })).with({ language: 'es' });
  const own = async () =>
    (await member.query('{ viewer { statements { year cents isJoint } } }')).statements.map(Object.values);
  expect(await ownPdf(member, 2016)).not.toContain('Soto');
  expect(await treasurer.problem(PARTNER_SET, { year: 2016, personId: rosa.id, partnerId: stranger.id })).toMatchObject(
    { code: 'JOINT_NEEDS_HOUSEHOLD' },
  );

  await treasurer.mutate(PARTNER_SET, { year: 2016, personId: rosa.id, partnerId: inigo.id });
  expect(await statementsOf(treasurer, 2017)).toMatchObject([{ name: 'Rosa Peña and Íñigo Soto', cents: 120 }]);
  expect(await own()).toEqual([
    [2017, 120, true],
    [2016, 120, true],
    [2015, 100, false],
  ]);
  expect(await ownPdf(member, 2016)).toMatch(
    /Gracias, Rosa Peña e Íñigo Soto.*Efectivo · Rosa \$1\.00.*Efectivo · Íñigo \$0\.20/,
  );

  await treasurer.mutate(PARTNER_SET, { year: 2017, personId: inigo.id });
  expect(
    await treasurer.mutate(mutation('statementsJoinCouples', { year: 'Int!' }, 'count'), { year: 2017 }),
  ).toMatchObject({ count: 0 });
  expect(await own()).toEqual([
    [2017, 100, false],
    [2016, 120, true],
    [2015, 100, false],
  ]);
  await site.sql('UPDATE person SET household_id = NULL WHERE id = $1', [inigo.id]);
  expect(await ownPdf(member, 2016)).not.toContain('Soto');
  expect(await ownPdf(await site.as('member'), 2016)).toBeNull();

  await (await site.as('admin')).mutate(PERSON_MERGE, { fromId: inigo.id, intoId: rosa.id });
  expect(await statementsOf(treasurer, 2016)).toMatchObject([{ name: 'Rosa Peña', cents: 120 }]);
});

test('over random gifts, refunds and couples, the PDFs, the list and the ledger agree', async () => {
  const householdId = (await addHome(site)).id;
  const people = [
    await addDonor(site, 'Ann Ruiz', { householdId }),
    await addDonor(site, 'Eli Ruiz', { householdId }),
    await addDonor(site, 'Sol Vega'),
  ];
  const gifts = fc.array(
    fc.record({
      giver: fc.nat(4),
      cents: fc.array(fc.integer({ min: 1, max: 500_000 }), { minLength: 1, maxLength: 2 }),
      refund: fc.option(fc.integer({ min: 1, max: 600_000 }), { freq: 2 }),
    }),
    { minLength: 4, maxLength: 10 },
  );
  for (const [index, round] of (await fc.sample(gifts, { seed: 5, numRuns: 6 })).entries()) {
    const year = 2000 + index;
    await treasurer.mutate(PARTNER_SET, { year, personId: people[0].id, partnerId: index % 2 ? people[1].id : null });
    const kept = [0, 0, 0, 0, 0];
    for (const { giver, cents, refund } of round) {
      const gift = await give(
        site,
        people[giver],
        `${year}-12-31`,
        cents,
        giver === 3 ? { guestEmail: 'guest@example.org', guestName: 'A Guest' } : {},
      );
      if (refund) await reverse(gift, refund);
      kept[giver] += Math.max(0, sum(cents) - (refund ?? 0));
    }
    const expected = (index % 2 ? [kept[0] + kept[1], kept[2], kept[3]] : kept.slice(0, 4)).filter(Boolean);
    const statements = await statementsOf(treasurer, year);
    expect(statements.map(({ cents }) => cents).sort()).toEqual(expected.sort());
    for (const statement of statements)
      expect((await preview(treasurer, year, statement))[0]).toContain(
        `Total given in ${year} ${formatDollars(statement.cents)}`,
      );
    expect(await treasurer.query(`{ statementYear(year: ${year}) { cents anonymousCents } }`)).toEqual({
      cents: sum(expected),
      anonymousCents: kept[4],
    });
    expect(await givingTotal(site.ctx(), { from: `${year}-01-01`, to: `${year}-12-31` })).toBe(sum(kept));
  }
});

test('the treasurer is warned of a placeholder only if statements print it', async () => {
  const isWarned = async () => (await treasurer.query('{ statementSettings { hasPlaceholders } }')).hasPlaceholders;
  await site.sql(`UPDATE church SET street = '48 Olive Ave', city = 'Salinas', postal_code = '93901'`);
  expect(await isWarned()).toBe(true);
  await site.sql(`UPDATE church SET phone = '+18315550177'`);
  expect(await isWarned()).toBe(false);
});
