import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { line, optional, readFields, type OptionalString } from '#platform/input.ts';

const searchIn = (typed: OptionalString): OptionalString =>
  readFields({ search: typed }, { search: optional(line(200)) }).search;

/** Keeps the rows whose columns hold every word, in any order, case or accents. */
export function matchingWords<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  columns: string[],
  typed: OptionalString,
): SelectQueryBuilder<Row> {
  return matchingFolded(query, `fold_text(concat_ws(' ', ${columns.join(', ')}))`, typed);
}

/** The same, for a large table that stores its text already folded. */
export function matchingFolded<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  haystack: string,
  typed: OptionalString,
): SelectQueryBuilder<Row> {
  searchIn(typed)
    ?.split(' ')
    .forEach((word, index) => {
      query.andWhere(`strpos(${haystack}, fold_text(:word${index})) > 0`, { [`word${index}`]: word });
    });
  return query;
}

/** The same again, for a folded text that has an index on its `trigrams_of`, which narrows the rows to read. */
export function matchingIndexed<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  haystack: string,
  typed: OptionalString,
): SelectQueryBuilder<Row> {
  const search = searchIn(typed);
  matchingFolded(query, haystack, search);
  if (!search || !/\S{3}/.test(search)) return query;
  return query.andWhere(`trigrams_of(${haystack}) @> trigrams_of(fold_text(:allWords))`, { allWords: search });
}
