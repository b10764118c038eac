import { randomUUID } from 'node:crypto';
import { extractText } from 'unpdf';
import { allFunds, recordGift } from '#modules/giving';
import { Household, Person } from '#modules/people';
import { inTransaction } from '#platform/context.ts';
import { mutation } from './caller.ts';

export const EMAIL_ALL = mutation('statementsEmail', { year: 'Int!' }, 'run { id total }');
export const EMAIL_ONE = mutation('statementEmail', { year: 'Int!', id: 'ID!' });
export const PRINT_ALL = mutation('statementsPrint', { year: 'Int!', isOnlyDue: 'Boolean' }, 'run { id total }');
export const PARTNER_SET = mutation('statementPartnerSet', { year: 'Int!', personId: 'ID!', partnerId: 'ID' });

/** The text of each page, with its white space made single. */
export async function pagesOf(bytes) {
  return (await extractText(new Uint8Array(bytes))).text.map((page) => page.replace(/\s+/g, ' '));
}

export function addHome(site, details = {}) {
  const home = { name: 'Home', street: '12 Olive Ave', city: 'Fresno', region: 'CA', postalCode: '93701' };
  return site.ctx().db.save(Household, { ...home, ...details });
}

export function addDonor(site, name, details = {}) {
  const [firstName, lastName] = name.split(/ (?=\S+$)/);
  const email = `donor-${randomUUID().slice(0, 8)}@example.org`;
  return site.ctx().db.save(Person, { firstName, lastName, email, language: 'en', ...details });
}

/** `cents` is one amount, or one for each fund in order. */
export function give(site, person, givenOn, cents, details = {}) {
  return inTransaction(site.ctx(), async (tx) => {
    const funds = await allFunds(tx);
    const lines = [cents].flat().map((share, index) => ({ fundId: funds[index].id, cents: share }));
    const gift = { key: randomUUID(), source: 'batch', method: 'cash', personId: person?.id ?? null, givenOn, lines };
    return (await recordGift(tx, { ...gift, ...details })).gift;
  });
}

export async function statementsOf(treasurer, year) {
  const fields = 'id name cents items status isPrintable hasUnconfirmedEmail';
  const overview = await treasurer.query(
    `query ($year: Int) { statementYear(year: $year) { statements(first: 100) { nodes { ${fields} } } } }`,
    { year },
  );
  return overview.statements.nodes;
}

export async function preview(treasurer, year, { id }) {
  const { base64 } = await treasurer.query(
    'query ($year: Int!, $id: ID!) { statementPreview(year: $year, id: $id) { base64 } }',
    { year, id },
  );
  return pagesOf(Buffer.from(base64, 'base64'));
}
