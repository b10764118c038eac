import { LRUCache } from 'lru-cache';
import { DataSource, SelectQueryBuilder, type EntityTarget, type ObjectLiteral, type QueryRunner } from 'typeorm';

const written = new LRUCache<string, string>({
  maxSize: 4_000_000,
  sizeCalculation: (sql, key) => sql.length + key.length,
});

/**
 * Caches generated SQL. TypeORM rebuilds and rescans the whole statement on each run, which costs more than a small
 * query.
 */
class CachingBuilder<Row extends ObjectLiteral> extends SelectQueryBuilder<Row> {
  override getQuery(): string {
    const { aliases, selects, selectDistinct, selectDistinctOn, queryEntity, subQuery } = this.expressionMap;
    const key = [
      aliases.map((alias) => [
        alias.type,
        alias.name,
        alias.tablePath,
        alias.subQuery,
        alias.hasMetadata && alias.metadata.name,
      ]),
      selects.map(({ selection, aliasName }) => [selection, aliasName]),
      [selectDistinct, selectDistinctOn, queryEntity, subQuery],
      this.createComment(),
      this.createCteExpression(),
      this.createJoinExpression(),
      this.createWhereExpression(),
      this.createGroupByExpression(),
      this.createHavingExpression(),
      this.createOrderByExpression(),
      this.createLimitOffsetExpression(),
      this.createLockExpression(),
    ].join('\n');
    let sql = written.get(key);
    if (!sql) written.set(key, (sql = super.getQuery()));
    return sql;
  }
}

/** Every `find` and query builder starts here. */
export class CachingDataSource extends DataSource {
  override createQueryBuilder<Row extends ObjectLiteral>(
    entityOrRunner?: EntityTarget<Row> | QueryRunner,
    alias?: string,
    runner?: QueryRunner,
  ): SelectQueryBuilder<Row> {
    if (!alias) return new CachingBuilder<Row>(this, entityOrRunner as QueryRunner | undefined);
    const { target } = this.getMetadata(entityOrRunner as EntityTarget<Row>);
    return new CachingBuilder<Row>(this, runner).select(alias).from<Row>(target, alias);
  }
}
