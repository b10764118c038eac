import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { commonErrors } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { systemErrorCode } from '#platform/plain-error.ts';

export const LARGEST_PAGE = 100;

export interface PageRequest {
  first: number;
  after?: string | null;
  before?: string | null;
}

export interface SearchRequest extends PageRequest {
  search?: string | null;
}

export interface PageEdges {
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

export interface Page<Row> {
  nodes: Row[];
  pageInfo: PageEdges;
  /** A function, so that the rows are counted only when a client asks. */
  totalCount: () => Promise<number>;
}

export interface Order {
  /** An SQL expression, written by us, that is never null. The id breaks ties. */
  by: string;
  descending?: boolean;
}

function readCursor(cursor: string): [value: string, id: string] {
  try {
    return z.tuple([z.string(), z.guid()]).parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw commonErrors.INVALID_CURSOR();
  }
}

export function pageSize(first: number): number {
  return readFields({ first }, { first: wholeNumber(1, LARGEST_PAGE) }).first;
}

/** `rows` are in the order that they were read in, with one too many if there are more. */
export function pageFrom<Row extends { id: string }>(
  rows: Row[],
  sortValues: string[],
  { first, after, before }: PageRequest,
  totalCount: () => Promise<number>,
): Page<Row> {
  const nodes = rows.slice(0, first);
  const cursors = [0, nodes.length - 1].map((index) => {
    const node = nodes[index];
    return node ? Buffer.from(JSON.stringify([sortValues[index], node.id])).toString('base64url') : null;
  });
  if (before) for (const list of [nodes, cursors]) list.reverse();
  const [startCursor = null, endCursor = null] = cursors;
  const hasMore = rows.length > first;
  const [hasNextPage, hasPreviousPage] = before ? [true, hasMore] : [hasMore, Boolean(after)];
  return { nodes, totalCount, pageInfo: { hasNextPage, hasPreviousPage, startCursor, endCursor } };
}

/** Keyset paging. The query may join to filter, but must yield each row once. */
export async function paginate<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  request: PageRequest,
  { by, descending = false }: Order,
): Promise<Page<Row>> {
  const first = pageSize(request.first);
  const cursor = request.before || request.after;
  const isBackward = Boolean(request.before);
  const direction = descending === isBackward ? 'ASC' : 'DESC';
  const id = `${query.alias}.id`;
  const slice = query.clone().addSelect(`(${by})::text`, 'sort_value').orderBy(by, direction).addOrderBy(id, direction);
  if (cursor) {
    const [cursorValue, cursorId] = readCursor(cursor);
    const beyond = direction === 'ASC' ? '>' : '<';
    slice.andWhere(`(${by}, ${id}) ${beyond} (:cursorValue, :cursorId)`, { cursorValue, cursorId });
  }
  const { entities, raw } = await slice
    .limit(first + 1)
    .getRawAndEntities<{ sort_value: string }>()
    .catch((error: unknown) => {
      // A cursor from another sort order holds a value of the wrong type.
      throw cursor && systemErrorCode(error)?.startsWith('22') ? commonErrors.INVALID_CURSOR() : error;
    });
  const sortValues = raw.map(({ sort_value }) => sort_value);
  return pageFrom(entities, sortValues, { ...request, first }, () => query.getCount());
}

/**
 * One page of several lists, each paged ascending by the same request. `sortValue` gives the text of their order's
 * expression, which must sort as text in the way that it does in SQL.
 */
export function mergePages<Row extends { id: string }>(
  pages: Page<Row>[],
  request: PageRequest,
  sortValue: (row: Row) => string,
): Page<Row> {
  const key = (row: Row): string => `${sortValue(row)} ${row.id}`;
  const rows = pages.flatMap(({ nodes }) => nodes).sort((a, b) => (key(a) < key(b) ? -1 : 1));
  if (request.before) rows.reverse();
  const total = async (): Promise<number> =>
    (await Promise.all(pages.map(({ totalCount }) => totalCount()))).reduce((sum, count) => sum + count, 0);
  const merged = pageFrom(rows, rows.map(sortValue), request, total);
  const onward = request.before ? 'hasPreviousPage' : 'hasNextPage';
  merged.pageInfo[onward] ||= pages.some(({ pageInfo }) => pageInfo[onward]);
  return merged;
}
