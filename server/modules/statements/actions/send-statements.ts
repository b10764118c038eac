import { MoreThan } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { StatementWay } from '../entities/statement-issue.ts';
import { StatementRun } from '../entities/statement-run.ts';
import { statementErrors } from '../errors.ts';
import { stationery } from '../pdf/stationery.ts';
import { statementsFor } from '../queries/contents.ts';
import { donorsWithIds } from '../queries/donors.ts';
import { isDue, isHeldFromPost, isToEmail, readYear, roster, type RosterEntry } from '../queries/roster.ts';
import { prepareMailing, sendMailing } from './issue.ts';
import { emailStatements, printStatements, RUN_ATTEMPTS } from './run-jobs.ts';

/** A run whose process died during its last attempt would otherwise block every later one. */
const LONGEST_RUN_MS = 60 * 60_000;

async function refuseWhileBusy(tx: Context): Promise<void> {
  await advisoryLock(tx, 'statement-runs');
  const createdAt = MoreThan(new Date(tx.now.getTime() - LONGEST_RUN_MS));
  if (await tx.db.existsBy(StatementRun, { status: 'running', createdAt })) throw statementErrors.STATEMENTS_BUSY();
  await tx.db.update(StatementRun, { status: 'running' }, { status: 'failed' });
}

function startRun(
  ctx: Context,
  year: number,
  way: StatementWay,
  isWanted: (entry: RosterEntry) => boolean,
): Promise<StatementRun> {
  return inTransaction(ctx, async (tx) => {
    await refuseWhileBusy(tx);
    const donorIds = (await roster(tx, year)).filter(isWanted).map(({ id }) => id);
    if (donorIds.length === 0) throw statementErrors.NO_STATEMENTS_TO_SEND();
    const run = await tx.db.save(StatementRun, {
      year,
      way,
      donorIds,
      total: donorIds.length,
      language: tx.language,
      createdAt: tx.now,
    });
    await (way === 'email' ? emailStatements : printStatements).enqueue(tx, { id: run.id }, RUN_ATTEMPTS);
    await audit(tx, String(year), { statements: run.total });
    return run;
  });
}

/** Skips those whose statement is still current, so pressing it again sends nothing twice. */
export function emailAll(ctx: Context, year: number): Promise<StatementRun> {
  if (!ctx.mailer) throw statementErrors.STATEMENT_EMAIL_OFF();
  return startRun(ctx, year, 'email', isToEmail);
}

export function printAll(
  ctx: Context,
  year: number,
  { isOnlyDue, id }: { isOnlyDue: boolean; id?: string | null },
): Promise<StatementRun> {
  return startRun(
    ctx,
    year,
    'print',
    (entry) => (id ? entry.id === id : !isHeldFromPost(entry)) && (!isOnlyDue || isDue(entry)),
  );
}

/** The treasurer sees the addresses when sending one, so an unverified address from a form is used too. */
export async function emailOne(ctx: Context, year: number, id: string): Promise<void> {
  if (!ctx.mailer) throw statementErrors.STATEMENT_EMAIL_OFF();
  const statement = found((await statementsFor(ctx, year, await donorsWithIds(ctx, readYear(year), [id])))[0]);
  const { mailboxes, held, hasSharedEmail } = statement.donor;
  if (mailboxes.length === 0 && held.some((detail) => detail !== 'postal')) throw statementErrors.STATEMENT_HELD();
  if (mailboxes.length === 0 && hasSharedEmail) throw statementErrors.STATEMENT_EMAIL_SHARED();
  if (mailboxes.length === 0) throw statementErrors.NO_STATEMENTS_TO_SEND();
  const mailing = await prepareMailing(await stationery(ctx), statement, mailboxes);
  await inTransaction(ctx, async (tx) => {
    await refuseWhileBusy(tx);
    await sendMailing(tx, mailing);
    await audit(tx, String(year));
  });
}
