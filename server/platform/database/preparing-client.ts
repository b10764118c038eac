import pLimit from 'p-limit';
import pg from 'pg';

/** Each holds a plan in the server's memory until the pool replaces the connection. The rest run unprepared. */
const MOST_STATEMENTS = 250;
const LONGEST_STATEMENT = 16_384;

const READING = /^\s*(SELECT|WITH)\b/i;

interface Statement {
  name: string;
  /** An empty result that knows the columns. PostgreSQL refuses to run a prepared statement whose columns changed. */
  described?: object;
}

/** What pg's own `Query` has beyond its declared type. */
interface PgQuery extends pg.Submittable {
  _result: object;
  _accumulateRows: boolean;
  name: string;
  prepare(connection: pg.Connection): void;
  handleRowDescription(message: unknown): void;
}

type Done = (error: Error | null, result: pg.QueryResult) => void;

/** pg asks for a statement's columns on every run, which costs as much as reading several rows. This asks once. */
class PreparedQuery extends (pg.Query as unknown as new (text: string, values: unknown[], done: Done) => PgQuery) {
  constructor(
    private readonly statement: Statement,
    ...query: [text: string, values: unknown[], done: Done]
  ) {
    super(...query);
    this.name = statement.name;
  }

  override handleRowDescription(message: unknown): void {
    super.handleRowDescription(message);
    this.statement.described = { ...this._result, rows: [] };
  }

  override prepare(connection: pg.Connection): void {
    const { described } = this.statement;
    if (!described) return super.prepare(connection);
    Object.assign(this._result, described, { rows: [] });
    this._accumulateRows = true;
    super.prepare(Object.create(connection, { describe: { value: () => undefined } }) as pg.Connection);
  }
}

/** A connection that prepares each parameterised read the first time that it runs, whoever wrote the statement. */
export class PreparingClient extends pg.Client {
  private readonly statements = new Map<string, Statement>();
  /** Loaders and `Promise.all` query a transaction's one connection in parallel, and pg 9 will no longer queue for them. */
  private readonly oneAtATime = pLimit(1);

  private statementOf(text: string): Statement | undefined {
    const { statements } = this;
    const known = statements.get(text);
    if (known || statements.size >= MOST_STATEMENTS || text.length > LONGEST_STATEMENT) return known;
    return READING.test(text) ? statements.set(text, { name: `read_${statements.size}` }).get(text) : undefined;
  }

  override query(...args: unknown[]): never {
    const [text, values] = args;
    const returnsPromise = typeof text === 'string' && typeof args.at(-1) !== 'function';
    if (!returnsPromise) return super.query(...(args as [string])) as never;
    return this.oneAtATime(() => this.run(text, values as unknown[] | undefined)) as never;
  }

  private run(text: string, values: unknown[] | undefined): Promise<pg.QueryResult> {
    const statement = values && this.statementOf(text);
    if (!statement) return super.query(text, values);
    return new Promise((resolve, reject) => {
      super.query(
        new PreparedQuery(statement, text, values, (error, result) => (error ? reject(error) : resolve(result))),
      );
    });
  }
}
