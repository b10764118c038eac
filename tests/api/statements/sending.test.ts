import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { reverseGift } from '#modules/giving';
import { inTransaction } from '#platform/context.ts';
import { emailStatements, printFileKey, sweepRuns } from '#server/modules/statements/actions/run-jobs.ts';
import { travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';
import {
  addDonor,
  addHome,
  EMAIL_ALL,
  EMAIL_ONE,
  give,
  pagesOf,
  PARTNER_SET,
  PRINT_ALL,
  statementsOf,
} from '../../support/statements.ts';

const site = await startSite();
const treasurer = await site.as('treasurer');

const reverse = ({ id }) =>
  inTransaction(site.ctx(), (tx) => reverseGift(tx, { giftId: id, key: randomUUID(), cause: 'refund' }));
const statuses = async (year) =>
  Object.fromEntries((await statementsOf(treasurer, year)).map(({ name, status }) => [name, status]));
const runsOf = (year) => treasurer.query(`{ statementRuns(year: ${year}) { id status done total filePath } }`);
const fetchAs = ({ token }, path) =>
  fetch(site.url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} });

async function received(address) {
  const { subject, text, attachments } = await site.emailTo(address);
  return { subject, text, pdf: (await pagesOf(attachments[0].content)).join(' ') };
}

describe('email all', () => {
  let ann, returned, onlyGift;
  beforeAll(async () => {
    const householdId = (await addHome(site)).id;
    const rosa = await addDonor(site, 'Rosa Muñoz', { householdId, language: 'es', email: 'casa@example.org' });
    const luis = await addDonor(site, 'Luis Muñoz', { householdId, language: 'es', email: 'casa@example.org' });
    ann = await addDonor(site, 'Ann Lee');
    const eli = await addDonor(site, 'Eli Paper', { email: null });
    await treasurer.mutate(PARTNER_SET, { year: 2020, personId: rosa.id, partnerId: luis.id });
    [returned, onlyGift] = [await give(site, rosa, '2020-01-05', 10_000), await give(site, ann, '2020-01-05', 700)];
    await give(site, luis, '2020-01-05', 4000);
    await give(site, eli, '2020-01-05', 500);
    await give(site, null, '2020-01-05', 900, { guestEmail: 'guest@example.org', guestName: 'Gil Guest' });
  });

  test('reaches each donor once, in their language', async () => {
    expect((await treasurer.mutate(EMAIL_ALL, { year: 2020 })).run.total).toBe(3);
    expect(await treasurer.problem(EMAIL_ALL, { year: 2020 })).toMatchObject({ code: 'STATEMENTS_BUSY' });
    const first = await received('casa@example.org');
    expect(first.subject).toBe('Su constancia de donativos de 2020');
    expect(first.text).not.toContain('$');
    expect(first.pdf).toMatch(/Rosa y Luis Muñoz.*Total donado en 2020 \$140\.00/);
    expect((await received('guest@example.org')).pdf).toMatch(/Gil Guest.*\$9\.00/);
    expect(site.smtp.emails).toHaveLength(3);
    expect(await treasurer.problem(EMAIL_ALL, { year: 2020 })).toMatchObject({ code: 'NO_STATEMENTS_TO_SEND' });
  });

  test('then flags a statement whose gift is reversed', async () => {
    await reverse(returned);
    await reverse(onlyGift);
    expect(await statuses(2020)).toEqual({
      'Rosa and Luis Muñoz': 'changed',
      'Ann Lee': 'changed',
      'Eli Paper': 'unsent',
      'Gil Guest': 'issued',
    });
  });

  test('then sends only the corrected statements', async () => {
    await treasurer.mutate(EMAIL_ALL, { year: 2020 });
    expect(await received('casa@example.org')).toMatchObject({
      subject: 'Su constancia corregida de donativos de 2020',
      pdf: expect.stringMatching(/Corregida.*Total donado en 2020 \$40\.00/),
    });
    expect((await received(ann.email)).pdf).toContain('show no contributions from you in 2020');
    expect(site.smtp.emails).toHaveLength(5);
    expect(await statuses(2020)).toMatchObject({ 'Rosa and Luis Muñoz': 'issued', 'Ann Lee': 'issued' });
  });
});

test('a step that is run twice at once, and again after a restart, emails nobody twice', async () => {
  const emails = [];
  for (let n = 0; n < 23; n += 1) {
    const donor = await addDonor(site, `Donor N${n}`);
    await give(site, donor, '2019-01-05', 100);
    emails.push(donor.email);
  }
  const { run } = await treasurer.mutate(EMAIL_ALL, { year: 2019 });
  await Promise.all([1, 2].map(() => emailStatements.run(site.ctx(), run, { isLast: false })));
  expect(await runsOf(2019)).toMatchObject([{ status: 'running', done: 20, total: 23 }]);
  await site.runJobs();
  await emailStatements.run(site.ctx(), run, { isLast: false });
  await site.runJobs();
  expect(
    site.smtp.emails
      .map(({ to }) => to)
      .filter((to) => emails.includes(to))
      .sort(),
  ).toEqual(emails.sort());

  const page = (cursor) =>
    treasurer.query(
      `{ statementYear(year: 2019) { statements(first: 20 ${cursor}) { nodes { id } pageInfo { startCursor endCursor hasNextPage } } } }`,
    );
  const first = (await page('')).statements;
  const second = (await page(`after: "${first.pageInfo.endCursor}"`)).statements;
  expect([second.nodes.length, second.pageInfo.hasNextPage]).toEqual([3, false]);
  expect((await page(`before: "${second.pageInfo.startCursor}"`)).statements).toEqual(first);
});

test('an email that bounces is shown, and an address from a public form waits for the treasurer', async () => {
  const [bounces, doubtful] = [
    await addDonor(site, 'Bo Unce'),
    await addDonor(site, 'Di Form', { addressTrust: 'mixed' }),
  ];
  for (const donor of [bounces, doubtful]) await give(site, donor, '2018-01-05', 100);
  site.smtp.refusalFor = (address) => (address === bounces.email ? 550 : undefined);
  await treasurer.mutate(EMAIL_ALL, { year: 2018 });
  await site.runJobs();
  expect(await statuses(2018)).toEqual({ 'Bo Unce': 'undelivered', 'Di Form': 'unsent' });
  await treasurer.mutate(EMAIL_ONE, { year: 2018, id: doubtful.id });
  expect((await received(doubtful.email)).pdf).toContain('Di Form');
  expect((await treasurer.mutate(PRINT_ALL, { year: 2018, isOnlyDue: true })).run.total).toBe(1);
  await site.runJobs();
});

test('print all is one private file that begins with those who have no address, and is gone in a week', async () => {
  const donors = [
    await addDonor(site, 'Ana Abad', { householdId: (await addHome(site)).id, language: 'es' }),
    await addDonor(site, 'Zoe Zapata', { email: null, phone: '+15595550177' }),
    await addDonor(site, 'Max Mora', {
      householdId: (await addHome(site, { street: null })).id,
      email: 'max@example.org',
    }),
  ];
  for (const donor of donors) await give(site, donor, '2017-01-05', 100);
  await treasurer.mutate(PRINT_ALL, { year: 2017 });
  await site.runJobs();
  const [{ id, filePath, ...run }] = await runsOf(2017);
  expect(run).toEqual({ status: 'done', done: 3, total: 3 });
  const response = await fetchAs(treasurer, filePath);
  expect(response.headers.get('cache-control')).toBe('private, no-store');
  const [cover, ...pages] = await pagesOf(await response.arrayBuffer());
  expect(cover).toMatch(/Without a postal address.*Zoe Zapata \(559\) 555-0177 Max Mora max@example.org/);
  expect(pages.map((page) => /(Thank you|Gracias), [^.]+/.exec(page)[0])).toEqual([
    'Thank you, Zoe Zapata',
    'Thank you, Max Mora',
    'Gracias, Ana Abad',
  ]);
  expect(Object.values(await statuses(2017))).toEqual(Array(3).fill('issued'));

  const others = [site.guest(), await site.as('member'), await site.as('office')];
  expect(await Promise.all(others.map(async (caller) => (await fetchAs(caller, filePath)).status))).toEqual([
    401, 403, 403,
  ]);
  travel({ days: 8 });
  await sweepRuns.run(site.ctx());
  expect(await site.services.storage.open(printFileKey(id))).toBeUndefined();
});

test('a statement goes to no email that an adult who is not on it reads', async () => {
  async function family(name, count, isJoint) {
    const details = { householdId: (await addHome(site)).id, email: `${name}@example.org`, status: 'member' };
    const people = [];
    for (const first of ['Ana', 'Ben', 'Eva'].slice(0, count))
      people.push(await addDonor(site, `${first} ${name}`, details));
    if (isJoint) await treasurer.mutate(PARTNER_SET, { year: 2009, personId: people[0].id, partnerId: people[1].id });
    await give(site, people[0], '2009-01-05', 100);
    return people[0];
  }
  const single = await family('single', 2, false);
  await family('joint', 2, true);
  await family('three', 3, true);
  await site.as('member', { personId: (await family('own', 2, false)).id, email: 'hers@example.org' });
  await give(site, null, '2009-01-05', 900, { guestEmail: single.email, guestName: 'Gil Guest' });
  const { statements } = await treasurer.query(
    '{ statementYear(year: 2009) { statements { nodes { name emails hasSharedEmail } } } }',
  );
  expect(statements.nodes.map(({ name, emails, hasSharedEmail }) => [name, emails, hasSharedEmail])).toEqual([
    ['Gil Guest', [], true],
    ['Ana and Ben joint', ['joint@example.org'], false],
    ['Ana own', ['hers@example.org'], false],
    ['Ana single', [], true],
    ['Ana and Ben three', [], true],
  ]);
  expect((await treasurer.problem(EMAIL_ONE, { year: 2009, id: single.id })).code).toBe('STATEMENT_EMAIL_SHARED');
  expect((await treasurer.mutate(EMAIL_ALL, { year: 2009 })).run.total).toBe(2);
  await site.runJobs();
  expect(
    site.smtp.emails
      .filter(({ subject }) => subject.includes('2009'))
      .map(({ to }) => to)
      .sort(),
  ).toEqual(['hers@example.org', 'joint@example.org']);
});
