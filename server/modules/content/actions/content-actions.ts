import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { lastPlace, moveRow } from '#platform/database/ordering.ts';
import { saveContent, type ContentRow, type GivenPublishing } from '#platform/database/publishing.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import type { EditActions } from '#platform/graphql/edit-resolvers.ts';
import { isId, type Validator } from '#platform/input.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import { readContent } from './read-content.ts';
import { checkUpload, type FileKind } from './uploads.ts';

type Validators = Record<string, Validator<never, unknown>>;

type InputOf<Shape extends Validators> = { [Name in keyof Shape]?: Parameters<Shape[Name]>[0] } & {
  publishing?: GivenPublishing | null;
};

type ValuesOf<Shape extends Validators> = { [Name in keyof Shape]?: ReturnType<Shape[Name]> };

/** A row without `publishAt`, such as a series, has no drafts. */
type Editable = Omit<ContentRow, 'publishAt'> & { title?: Translation };

/** What is particular to one kind of content. */
interface ContentType<Row, Shape extends Validators> {
  /** A new row is read with all of them, so that a missing field is reported. An edit is read with those it gives. */
  validators: (ctx: Context) => Shape;
  /** The columns that hold uploads. Each is checked when it is set, and released when it is replaced or deleted. */
  files?: Partial<Record<keyof Row & string, FileKind>>;
  /** For a list that editors put in order: how many rows it may have. */
  mostRows?: number;
  /** Names a row in the audit log. By default, its title. */
  auditName?: (row: Row) => string | Translation | null;
  /** Further columns to write, or a refusal that needs the database. */
  columns?: (tx: Context, values: ValuesOf<Shape>, isNew: boolean) => Partial<Row> | Promise<Partial<Row>>;
  /** Sees the whole row, of which an edit may bring only part. Throwing rolls the change back. */
  afterSave?: (tx: Context, row: Row, change: { before?: Row; values: ValuesOf<Shape> }) => void | Promise<void>;
  beforeDelete?: (tx: Context, row: Row) => Promise<void>;
}

interface ContentActions<Row, Input> extends EditActions<Row, Input> {
  /** Validates a new row's input. */
  read: (ctx: Context, input: Input) => Promise<Partial<Row>>;
  /** Saves a new row from validated values, without an audit entry. */
  insert: (tx: Context, values: Partial<Row>) => Promise<Row>;
  samples: (label: Bilingual) => SampleSet;
}

/** Create, update, move and delete for one kind of content, with publishing, versions, uploads and the audit log. */
export function contentActions<Row extends Editable, Shape extends Validators>(
  entity: new () => Row,
  type: ContentType<Row, Shape>,
): ContentActions<Row, InputOf<Shape>> {
  const { mostRows, auditName = ({ title }) => title ?? null } = type;
  const table = entity as unknown as new () => Row & ContentRow & { position: number };
  const files = Object.entries(type.files ?? {}) as [keyof Row & string, FileKind][];
  const fileId = (row: Partial<Row> | undefined, column: keyof Row): string | null =>
    (row?.[column] ?? null) as string | null;

  function read(ctx: Context, input: InputOf<Shape>, isNew = true): Promise<Partial<Row>> {
    const validators = type.validators(ctx);
    const omitted = Object.keys(validators).map((name): [string, unknown] => [name, input[name] ?? null]);
    const given = isNew ? { ...input, ...Object.fromEntries(omitted) } : input;
    return readContent<Row, InputOf<Shape>>(ctx, given, validators as object);
  }

  async function columnsOf(tx: Context, values: Partial<Row>, isNew: boolean): Promise<Partial<Row>> {
    for (const [column, { load }] of files) await checkUpload(tx, load, column, fileId(values, column));
    const { metadata } = tx.db.getRepository(entity);
    const own = Object.entries(values).filter(([name]) => metadata.hasColumnWithPropertyPath(name));
    return { ...Object.fromEntries(own), ...(await type.columns?.(tx, values as object, isNew)) } as Partial<Row>;
  }

  async function releaseFiles(tx: Context, before: Row, after?: Row): Promise<void> {
    for (const [column, { release }] of files) {
      if (fileId(before, column) !== fileId(after, column)) await release(tx, fileId(before, column));
    }
  }

  async function insert(tx: Context, values: Partial<Row>): Promise<Row> {
    const columns = await columnsOf(tx, values, true);
    const place = mostRows && { position: await lastPlace(tx, table, mostRows) };
    const { id } = await tx.db.save<ContentRow, object>(table, { publishAt: tx.now, ...columns, ...place });
    const row = await lockForEdit(tx, entity, { id });
    await type.afterSave?.(tx, row, { values: values as object });
    return row;
  }

  async function erase(tx: Context, row: Row): Promise<Row> {
    await type.beforeDelete?.(tx, row);
    await tx.db.delete(entity, row.id);
    await releaseFiles(tx, row);
    return row;
  }

  const audited = (ctx: Context, change: (tx: Context) => Promise<Row>): Promise<Row> =>
    inTransaction(ctx, async (tx) => {
      const row = await change(tx);
      await audit(tx, auditName(row));
      return row;
    });

  return {
    read,
    insert,
    find: async ({ db }, id) => (isId(id) ? db.createQueryBuilder(entity, 'row').where({ id }).getOne() : null),
    create: (ctx, input) => audited(ctx, async (tx) => insert(tx, await read(tx, input))),
    update: (ctx, id, input, version) =>
      audited(ctx, async (tx) => {
        const values = await read(tx, input, false);
        const changes = (await columnsOf(tx, values, false)) as object;
        const { before, after } = await saveContent(tx, table, { id, version, changes });
        await type.afterSave?.(tx, after, { before, values: values as object });
        await releaseFiles(tx, before, after);
        return after;
      }),
    remove: async (ctx, id) =>
      void (await audited(ctx, async (tx) => erase(tx, await lockForEdit(tx, entity, { id })))),
    move: async (ctx, id, position) => void (await audited(ctx, (tx) => moveRow(tx, table, id, position))),
    samples: (label) => ({
      label,
      count: ({ db }) => db.createQueryBuilder(entity, 'row').where({ isSample: true }).getCount(),
      async remove(tx) {
        const query = tx.db.createQueryBuilder(entity, 'row').where({ isSample: true });
        const rows = await query.setLock('pessimistic_write').getMany();
        for (const row of rows) await erase(tx, row);
        return rows.length;
      },
    }),
  };
}
