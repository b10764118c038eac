import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { lastPlace, moveRow } from '#platform/database/ordering.ts';
import { line, readChanges, required } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { inLanguage, optionalTranslation, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Fund, type FundStatus } from '../entities/fund.ts';
import { givingErrors } from '../errors.ts';
import { allFunds } from '../queries/funds.ts';

export const MOST_FUNDS = 200;
export const LONGEST_FUND_NAME = 80;

interface FundInput {
  name?: GivenTranslation;
  description?: GivenTranslation;
  status?: FundStatus | null;
}

const readFund = (input: FundInput): Partial<Fund> =>
  readChanges(input, {
    name: translation(line(LONGEST_FUND_NAME)),
    description: optionalTranslation(line(200)),
    status: required<FundStatus>,
  });

async function checkAndLog(tx: Context, fund: Fund): Promise<Fund> {
  const others = (await allFunds(tx)).filter(({ id }) => id !== fund.id);
  const taken = LANGUAGES.find((language) =>
    others.some(({ name }) => fund.name[language] && fold(inLanguage(name, language)) === fold(fund.name[language])),
  );
  if (taken) throw givingErrors.FUND_NAME_TAKEN(`name.${taken}`);
  if (![fund, ...others].some(({ status }) => status === 'open')) throw givingErrors.FUND_LAST_OPEN('status');
  await audit(tx, fund.name, { status: fund.status });
  return fund;
}

export function addFund(ctx: Context, input: FundInput): Promise<Fund> {
  return inTransaction(ctx, async (tx) => {
    const details = readFund({ name: null, description: null, status: 'open', ...input });
    await advisoryLock(tx, 'funds');
    return checkAndLog(tx, await tx.db.save(Fund, { ...details, position: await lastPlace(tx, Fund, MOST_FUNDS) }));
  });
}

export function updateFund(ctx: Context, id: string, input: FundInput, version?: number | null): Promise<Fund> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'funds');
    return checkAndLog(tx, await saveEdit(tx, Fund, { id, version, changes: readFund(input) }));
  });
}

export function moveFund(ctx: Context, id: string, position: number): Promise<void> {
  return inTransaction(ctx, async (tx) => audit(tx, (await moveRow(tx, Fund, id, position)).name));
}
