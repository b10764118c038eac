import { givingTotals, ownerOf, standingGifts } from '#modules/giving';
import { vouchedPerson } from '#modules/identity';
import { hasGivingByOthers } from '#modules/people';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { sum } from '#platform/money/cents.ts';
import { StatementChoice } from '../entities/statement-choice.ts';
import { statementFile, type StatementFile } from '../pdf/statement.ts';
import { stationery } from '../pdf/stationery.ts';
import { statementsFor } from './contents.ts';
import { donorsOfPeople, donorsWithIds, keysOf, type Donor } from './donors.ts';
import { readYear } from './roster.ts';

const DOWNLOADS: RateLimit = { name: 'statement-download', attempts: 30, minutes: 10 };

export async function previewStatement(ctx: Context, year: number, id: string): Promise<StatementFile> {
  const [statement] = await statementsFor(ctx, year, await donorsWithIds(ctx, readYear(year), [id]));
  return statementFile(await stationery(ctx), found(statement), found(statement).donor.language);
}

const isHeldCouple = ({ people, held }: Donor): boolean =>
  people.length > 1 && (held.includes('household') || held.includes('identity'));

export interface OwnStatement {
  year: number;
  cents: number;
  isJoint: boolean;
}

/**
 * Until the treasurer confirms a member's identity, they get a statement only if they made every gift on it. `none` is
 * for a member with no signed-in gifts, who must not learn whether anything is held.
 */
async function standingOf(ctx: Context, personId: string): Promise<'open' | 'waiting' | 'none'> {
  const ownedBy = await ownerOf(ctx);
  if (ownedBy.personId === personId) return 'open';
  if ((await standingGifts(ctx, { ownedBy, hasPerson: true })).length === 0) return 'none';
  const others = await ctx.db.query<unknown[]>(`SELECT 1 WHERE ${hasGivingByOthers('$1')}`, [personId]);
  return others.length > 0 ? 'waiting' : 'open';
}

/** Null while the office has to decide which record is the member's, or the treasurer to confirm it or their partner. */
export async function ownStatements(ctx: Context): Promise<OwnStatement[] | null> {
  const person = await vouchedPerson(ctx, 'admin:giving');
  if (!person) return null;
  const standing = await standingOf(ctx, person.id);
  if (standing !== 'open') return standing === 'none' ? [] : null;
  const partnerIds = (await ctx.db.findBy(StatementChoice, { personId: person.id })).flatMap(
    ({ partnerId }) => partnerId ?? [],
  );
  const totals = await givingTotals(ctx, { personIds: [person.id, ...partnerIds] }, ['year', 'personId']);
  const statements: OwnStatement[] = [];
  for (const year of new Set(totals.map((total) => total.year).sort((a, b) => b - a))) {
    const [donor] = partnerIds.length > 0 ? await donorsOfPeople(ctx, year, [person.id]) : [];
    if (donor && isHeldCouple(donor)) return null;
    const keys = donor ? keysOf(donor) : [person.id];
    const theirs = totals.filter((total) => total.year === year && keys.includes(total.personId ?? ''));
    if (theirs.length > 0)
      statements.push({ year, cents: sum(theirs.map(({ cents }) => cents)), isJoint: keys.length > 1 });
  }
  return statements;
}

/** In the language that they are reading the site in. Null for a year in which they gave nothing. */
export async function ownStatementFile(ctx: Context, year: number): Promise<StatementFile | null> {
  const person = await vouchedPerson(ctx, 'admin:giving');
  if (!person) return null;
  await spendAttempt(ctx, DOWNLOADS, person.id);
  if ((await standingOf(ctx, person.id)) !== 'open') return null;
  const [statement] = await statementsFor(ctx, year, await donorsOfPeople(ctx, readYear(year), [person.id]));
  if (statement && isHeldCouple(statement.donor)) return null;
  return statement?.gifts.length ? statementFile(await stationery(ctx), statement, ctx.language) : null;
}
