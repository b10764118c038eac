import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { IsNull, LessThan, Not } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { found, UserError } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { defineJob, type Job, type JobHandler } from '#platform/jobs/jobs.ts';
import { inTurn } from '../turns.ts';
import type { FileKind, FileUpload } from '../upload.ts';
import { runErrors } from './errors.ts';
import type { Vocabulary } from './headings.ts';
import type { CommonChoices, ImportRun } from './import-run.ts';
import { losses, stops, type RowProblem } from './problems.ts';
import { isWorkbook, readPacked, watchSpreadsheet } from './read-file.ts';
import { cleanCell, inOneLine, LIMITS, type Sheet } from './sheet.ts';
import { unpackSheets } from './stored-sheets.ts';
import type { Table } from './table.ts';

const DRAFT_LIFE_MS = 24 * 60 * 60 * 1000;
/** The part of the progress bar that stands for reading and matching. */
const PLANNING_SHARE = 0.3;

export interface ImportPlan {
  table: Table<string>;
  counts: object;
  problems: RowProblem[];
}

interface ImportKind<Run, Choices, Plan> {
  /** As in `import people`. */
  name: string;
  entity: new () => Run;
  vocabulary: Vocabulary<string>;
  /** Works out what the file would change, and changes nothing. */
  plan: (ctx: Context, sheets: Sheet[], choices: Choices) => Promise<Plan>;
  write: (tx: Context, id: string, plan: Plan, onProgress?: (fraction: number) => Promise<void>) => Promise<void>;
}

function checkPlan({ problems }: ImportPlan, { acceptProblems }: CommonChoices): void {
  const refusals = stops(problems).map(({ code, params, wording }) => ({ code, params, wording }));
  if (refusals.length > 0) throw new UserError(refusals);
  const count = losses(problems).length;
  if (count > 0 && !acceptProblems) throw runErrors.IMPORT_HAS_LOSSES(undefined, { count });
}

const newRun = ({ actor, now }: Context, fileName: string): Partial<ImportRun> => ({
  fileName: inOneLine(cleanCell(fileName)),
  actorName: actor.name,
  createdAt: now,
});

/** Runs an import's upload, preview, job and undo. */
export class Importer<Run extends ImportRun<Choices>, Choices extends CommonChoices, Plan extends ImportPlan> {
  private readonly runs: new () => ImportRun;
  readonly file: FileKind = { megabytes: LIMITS.megabytes, watch: () => watchSpreadsheet(this.kind.vocabulary) };
  readonly job: Job<{ id: string }>;
  readonly sweep: JobHandler;

  constructor(private readonly kind: ImportKind<Run, Choices, Plan>) {
    this.runs = kind.entity;
    this.job = defineJob(`import-${kind.name}`, (ctx, { id }, { isLast }) => this.runJob(ctx, id, isLast));
    this.sweep = {
      name: `sweep-${kind.name}-import-drafts`,
      schedule: '17 * * * *',
      run: async ({ db, now }) => {
        const createdAt = LessThan(new Date(now.getTime() - DRAFT_LIFE_MS));
        await db.delete(this.runs, { createdAt, sheets: Not(IsNull()), status: Not('running') });
      },
    };
  }

  list({ db }: Context, page: PageRequest): Promise<Page<Run>> {
    return paginate(db.createQueryBuilder(this.kind.entity, 'run'), page, { by: 'run.created_at', descending: true });
  }

  async find({ db }: Context, id: string): Promise<Run | null> {
    return isId(id) ? ((await db.findOneBy(this.runs, { id })) as Run | null) : null;
  }

  async upload(ctx: Context, file: FileUpload): Promise<Run> {
    const content = await inTurn(ctx.actor, async () => {
      const bytes = await file.read();
      const sheets = await readPacked(bytes, this.kind.vocabulary);
      return { sheets, textFile: isWorkbook(bytes) ? null : await promisify(gzip)(bytes, { level: 1 }) };
    });
    return inTransaction(ctx, async (tx) => {
      const { id, fileName } = await tx.db.save(this.runs, { ...newRun(tx, file.name), ...content });
      await audit(tx, fileName);
      return found(await this.find(tx, id));
    });
  }

  preview(ctx: Context, id: string, choices: Choices): Promise<Plan> {
    return inTurn(ctx.actor, () => this.plan(ctx, id, choices));
  }

  async start(ctx: Context, id: string, choices: Choices): Promise<Run> {
    checkPlan(await this.preview(ctx, id, choices), choices);
    return inTransaction(ctx, async (tx) => {
      const { fileName } = await this.lockDraft(tx, id);
      await tx.db.update(this.runs, { id }, { status: 'running', progress: 0, choices, actorName: tx.actor.name });
      await this.job.enqueue(tx, { id }, { maxAttempts: 4 });
      await audit(tx, fileName);
      return found(await this.find(tx, id));
    });
  }

  /** For the command line, which waits for the result. `onPlan` sees the plan even if it is then refused. */
  now(
    ctx: Context,
    file: { name: string; sheets: Sheet[] },
    choices: Choices,
    onPlan: (plan: Plan) => void,
  ): Promise<Plan> {
    return inTransaction(ctx, async (tx) => {
      await this.takeTurn(tx);
      const plan = await this.kind.plan(tx, file.sheets, choices);
      onPlan(plan);
      checkPlan(plan, choices);
      const { id, fileName } = await tx.db.save(this.runs, { ...newRun(tx, file.name), choices });
      await this.kind.write(tx, id, plan);
      await this.finish(tx, id, plan);
      await audit(tx, fileName);
      return plan;
    });
  }

  discard(ctx: Context, id: string): Promise<void> {
    return inTransaction(ctx, async (tx) => {
      const { fileName } = await this.lockDraft(tx, id);
      await tx.db.delete(this.runs, { id });
      await audit(tx, fileName);
    });
  }

  /** `takeBack` does the work, and stores its own counts. */
  undo(ctx: Context, id: string, takeBack: (tx: Context, run: Run) => Promise<void>): Promise<Run> {
    return inTransaction(ctx, async (tx) => {
      await this.takeTurn(tx);
      const run = found(await this.find(tx, id));
      if (run.status !== 'done') throw runErrors.IMPORT_NOT_UNDOABLE();
      await takeBack(tx, run);
      await tx.db.update(this.runs, { id }, { status: 'undone' });
      await audit(tx, run.fileName);
      return found(await this.find(tx, id));
    });
  }

  private async plan(ctx: Context, id: string, choices: Choices): Promise<Plan> {
    const encoding = choices.reading?.encoding;
    const select = { id: true, sheets: true, textFile: Boolean(encoding) };
    const { sheets, textFile } = found(await ctx.db.findOne(this.runs, { where: { id }, select }));
    if (!sheets) throw runErrors.IMPORT_ALREADY_STARTED();
    const packed =
      encoding && textFile
        ? await readPacked(await promisify(gunzip)(textFile), this.kind.vocabulary, encoding)
        : sheets;
    return this.kind.plan(ctx, await unpackSheets(packed), choices);
  }

  /** Imports and undos take turns, so that two runs of one file cannot both find its rows missing. */
  takeTurn(tx: Context): Promise<void> {
    return advisoryLock(tx, `${this.kind.name}-import`);
  }

  private async lockDraft(tx: Context, id: string): Promise<ImportRun> {
    const draft = found(await tx.db.findOne(this.runs, { where: { id }, lock: { mode: 'for_no_key_update' } }));
    if (draft.status !== 'draft' && draft.status !== 'failed') throw runErrors.IMPORT_ALREADY_STARTED();
    return draft;
  }

  private async finish(tx: Context, id: string, { counts }: Plan): Promise<void> {
    await tx.db.update(this.runs, { id }, { status: 'done', progress: 1, counts, sheets: null, textFile: null });
  }

  /** One transaction, so a crash leaves nothing behind, and the queue then runs the job again from the start. */
  private async runJob(ctx: Context, id: string, isLast: boolean): Promise<void> {
    const { tableName } = ctx.dataSource.getMetadata(this.runs);
    const report = async (progress: number): Promise<void> => {
      await ctx.sidePool.query(`UPDATE ${tableName} SET progress = $2 WHERE id = $1`, [id, progress]);
    };
    try {
      await inTransaction(ctx, async (tx) => {
        await this.takeTurn(tx);
        const run = await this.find(tx, id);
        if (run?.status !== 'running' || !run.choices) return;
        await report(PLANNING_SHARE / 3);
        const plan = await this.plan(tx, id, run.choices);
        checkPlan(plan, run.choices);
        await report(PLANNING_SHARE);
        await this.kind.write(tx, id, plan, (written) => report(PLANNING_SHARE + (0.99 - PLANNING_SHARE) * written));
        await this.finish(tx, id, plan);
      });
    } catch (error) {
      const isRefused = error instanceof UserError;
      if (isLast || isRefused) await ctx.db.update(this.runs, { id, status: 'running' }, { status: 'failed' });
      if (!isRefused) throw error;
    }
  }
}
