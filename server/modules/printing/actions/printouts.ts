import type { Readable } from 'node:stream';
import { LessThan, MoreThan } from 'typeorm';
import { letterhead } from '#modules/church';
import { canChange } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { writePdf } from '#platform/files/pdf/write.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { planOf } from '../documents/planners.ts';
import { Printout } from '../entities/printout.ts';
import { printingErrors } from '../errors.ts';
import { readOrder, type GivenOrder, type Order, type PrintoutKind } from '../order.ts';
import type { Plan } from '../plan.ts';

const LIFETIME_MS = 60 * 60_000;

const holderOf = ({ actor }: Context): string => actor.apiToken?.id ?? actor.accountId ?? actor.name;
const oldestKept = ({ now }: Context): Date => new Date(now.getTime() - LIFETIME_MS);
const fileNameOf = ({ title }: Plan): string => `${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/-$/, '')}.pdf`;

/** The annual report names nobody, and each of its sections has a scope of its own. */
export const mayPrint = ({ actor }: Context, kind: PrintoutKind): boolean =>
  canChange(actor, 'admin:people') || (kind === 'annualReport' && canChange(actor, 'admin:giving'));

async function printablePlan(ctx: Context, order: Order): Promise<Plan> {
  const plan = await planOf(ctx, order);
  if (plan.count === 0) throw printingErrors.NOTHING_TO_PRINT();
  return plan;
}

function auditPlan(ctx: Context, { kind, edition }: Order, { title, count }: Plan): Promise<void> {
  return audit(ctx, title, { kind, count, ...(kind === 'directory' && { edition }) });
}

export async function createPrintout(ctx: Context, given: GivenOrder): Promise<{ fileName: string; filePath: string }> {
  const order = readOrder(given);
  const plan = await printablePlan(ctx, order);
  return inTransaction(ctx, async (tx) => {
    const { id } = await tx.db.save(Printout, {
      holder: holderOf(tx),
      language: tx.language,
      order,
      createdAt: tx.now,
    });
    await auditPlan(tx, order, plan);
    return { fileName: fileNameOf(plan), filePath: `/printouts/${id}.pdf` };
  });
}

/** From the records as they are now, and with the caller's scopes as they are now. */
export async function downloadPrintout(request: Context, id: string): Promise<{ fileName: string; pdf: Readable }> {
  const own = { id, holder: holderOf(request), createdAt: MoreThan(oldestKept(request)) };
  const { order, language } = found(await request.db.findOneBy(Printout, own));
  if (!mayPrint(request, order.kind)) throw commonErrors.NOT_FOUND();
  const ctx = { ...request, language: order.language ?? language };
  const [plan, paper] = [await printablePlan(ctx, order), await letterhead(ctx)];
  await auditPlan({ ...ctx, operation: { name: 'printoutDownload', isAudited: false } }, order, plan);
  const facts = { title: plan.title, author: paper.church.name, language: ctx.language };
  return { fileName: fileNameOf(plan), pdf: writePdf(facts, plan.pages(paper)) };
}

export const sweepPrintouts: JobHandler = {
  name: 'printout-sweep',
  schedule: '17 * * * *',
  async run(ctx) {
    await ctx.db.delete(Printout, { createdAt: LessThan(oldestKept(ctx)) });
  },
};
