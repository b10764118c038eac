import type pg from 'pg';
import type { EntityMetadata } from 'typeorm';
import type { Context } from '#platform/context.ts';

export interface Stored {
  id: string;
}

export type Table<Row extends Stored = Stored> = readonly [entity: new () => Row, alias: string];

const names = new Map<string, string>();

async function run({ db }: Context, query: pg.QueryConfig & { rowMode?: 'array' }): Promise<unknown[]> {
  const { dataSource, queryRunner } = db;
  query.name = names.get(query.text) ?? `prepared_${names.size}`;
  names.set(query.text, query.name);
  dataSource.logger.logQuery(query.text, query.values, queryRunner);
  const { master: pool } = dataSource.driver as unknown as { master: pg.Pool };
  const connection = queryRunner ? ((await queryRunner.connect()) as pg.PoolClient) : pool;
  return (await connection.query<object>(query)).rows;
}

/**
 * For the few statements that nearly every request runs: each connection plans it once, and TypeORM's builder is
 * passed by. Every text is kept for good, so it must be a constant, and one plan must suit all its values.
 */
export function preparedRows<Row extends object>(ctx: Context, text: string, values: unknown[]): Promise<Row[]> {
  return run(ctx, { text, values }) as Promise<Row[]>;
}

const selections = new Map<string, string>();

function selectionOf({ tableName }: EntityMetadata, columns: EntityMetadata['columns'], alias: string): string {
  const name = `${tableName} ${alias}`;
  const selection = selections.get(name) ?? columns.map(({ databaseName }) => `${alias}."${databaseName}"`).join();
  selections.set(name, selection);
  return selection;
}

/**
 * `preparedRows` for whole entities: a list for each table, without the blanks of an outer join. `clauses` is what
 * follows `SELECT … FROM` the first table, and joins the others.
 */
export async function preparedEntities<Row extends Stored>(
  ctx: Context,
  tables: readonly [Table<Row>, ...Table[]],
  clauses: string,
  values: unknown[],
): Promise<[Row[], ...Stored[][]]> {
  const { dataSource } = ctx.db;
  const shapes = tables.map(([entity, alias]) => {
    const metadata = dataSource.getMetadata(entity);
    const columns = metadata.columns.filter(({ isSelect }) => isSelect);
    return { entity, columns, selection: selectionOf(metadata, columns, alias), rows: [] as Stored[] };
  });
  const [[first, alias]] = tables;
  const from = `"${dataSource.getMetadata(first).tableName}" ${alias}`;
  const text = `SELECT ${shapes.map(({ selection }) => selection).join()} FROM ${from} ${clauses}`;
  for (const cells of (await run(ctx, { text, values, rowMode: 'array' })) as unknown[][]) {
    let place = 0;
    for (const { entity, columns, rows } of shapes) {
      const row = new entity() as Stored & Record<string, unknown>;
      for (const column of columns) {
        const cell = cells[place++];
        row[column.propertyName] = column.transformer ? dataSource.driver.prepareHydratedValue(cell, column) : cell;
      }
      if (row.id) rows.push(row);
    }
  }
  return shapes.map(({ rows }) => rows) as [Row[], ...Stored[][]];
}
