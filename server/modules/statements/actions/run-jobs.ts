import { LessThan } from 'typeorm';
import { inTransaction, type Context } from '#platform/context.ts';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import { writePdf } from '#platform/files/pdf/write.ts';
import { defineJob, type Job, type JobHandler } from '#platform/jobs/jobs.ts';
import { StatementRun } from '../entities/statement-run.ts';
import { coverPages } from '../pdf/cover.ts';
import { statementPages } from '../pdf/statement.ts';
import { stationery } from '../pdf/stationery.ts';
import { WORDING } from '../pdf/wording.ts';
import { statementsFor } from '../queries/contents.ts';
import { donorsWithIds } from '../queries/donors.ts';
import { inBatches } from '../queries/roster.ts';
import { prepareMailing, recordIssues, sendMailing, type Issued, type Mailing } from './issue.ts';

export const RUN_ATTEMPTS = { maxAttempts: 4 };
const STEP = 20;
const KEPT_MS = 7 * 24 * 60 * 60_000;

const folderOf = (id: string): string => `statements/${id}`;
export const printFileKey = (id: string): string => `${folderOf(id)}/all.pdf`;

function runJob(name: string, work: (ctx: Context, run: StatementRun) => Promise<void>): Job<{ id: string }> {
  return defineJob<{ id: string }>(name, async (ctx, { id }, { isLast }) => {
    const running = { id, status: 'running' as const };
    const run = await ctx.db.createQueryBuilder(StatementRun, 'run').addSelect('run.donorIds').where(running).getOne();
    try {
      if (run) await work(ctx, run);
    } catch (error) {
      if (isLast) await ctx.db.update(StatementRun, running, { status: 'failed' });
      throw error;
    }
  });
}

/** Each job takes one step and queues the next. If two take the same step, only one can move `done`. */
export const emailStatements: Job<{ id: string }> = runJob(
  'statements-email',
  async (ctx, { id, year, donorIds, done, total }) => {
    const paper = await stationery(ctx);
    const mailings: Mailing[] = [];
    for (const statement of await statementsFor(
      ctx,
      year,
      await donorsWithIds(ctx, year, donorIds.slice(done, done + STEP)),
    ))
      mailings.push(
        await prepareMailing(
          paper,
          statement,
          statement.donor.mailboxes.filter(({ isTrusted }) => isTrusted),
        ),
      );
    const next = Math.min(total, done + STEP);
    await inTransaction(ctx, async (tx) => {
      const { affected } = await tx.db.update(
        StatementRun,
        { id, done, status: 'running' },
        { done: next, status: next < total ? 'running' : 'done' },
      );
      if (!affected) return;
      for (const mailing of mailings) await sendMailing(tx, mailing);
      if (next < total) await emailStatements.enqueue(tx, { id }, RUN_ATTEMPTS);
    });
  },
);

/** Sends nothing, so after a restart it simply begins again. */
export const printStatements = runJob('statements-print', async (ctx, { id, year, donorIds, total, language }) => {
  const paper = await stationery(ctx);
  const donors = await donorsWithIds(ctx, year, donorIds);
  const issued: Issued[] = [];
  async function* pages(): AsyncGenerator<PdfPage> {
    if (total > 1) yield* coverPages(paper, year, donors, language);
    for (const batch of inBatches(donors, STEP)) {
      for (const statement of await statementsFor(ctx, year, batch)) {
        yield* statementPages(paper, statement, statement.donor.language);
        issued.push({ donor: statement.donor, fingerprint: statement.fingerprint, messageIds: [] });
      }
      await ctx.db.update(StatementRun, { id, status: 'running' }, { done: issued.length });
    }
  }
  await ctx.storage.write(
    printFileKey(id),
    writePdf({ title: WORDING[language].cover.title(year), author: paper.legalName, language }, pages()),
  );
  await inTransaction(ctx, async (tx) => {
    const { affected } = await tx.db.update(
      StatementRun,
      { id, status: 'running' },
      { status: 'done', done: issued.length },
    );
    if (affected) for (const batch of inBatches(issued)) await recordIssues(tx, year, 'print', batch);
  });
});

/** A print file holds everyone's giving, so it is not left lying about. */
export const sweepRuns: JobHandler = {
  name: 'statements-sweep',
  schedule: '37 9 * * *',
  async run({ db, storage, now }) {
    for (const { id } of await db.findBy(StatementRun, { createdAt: LessThan(new Date(now.getTime() - KEPT_MS)) })) {
      await storage.remove(folderOf(id));
      await db.delete(StatementRun, { id });
    }
  },
};
