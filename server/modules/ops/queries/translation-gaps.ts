import { createHash } from 'node:crypto';
import type { ObjectLiteral } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { LARGEST_PAGE, type Page, type PageRequest } from '#platform/database/paging.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { LANGUAGES, type Language } from '#platform/text/locale.ts';
import type { TranslatedTable } from '#platform/text/translated-table.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';

export interface TranslationGap {
  id: string;
  kind: string;
  name: string;
  field: string;
  language: Language;
  isMissing: boolean;
  text: Translation;
  adminPath: string;
  place: { table: TranslatedTable; rowId: string; column: string };
}

function editableTables({ modules, actor }: Context): TranslatedTable[] {
  return modules.flatMap(({ translations = [] }) => translations).filter(({ scope }) => can(actor, scope));
}

function gapIn(ctx: Context, table: TranslatedTable, row: ObjectLiteral, column: string): TranslationGap | [] {
  const text = row[column] as Translation | null;
  const missing = LANGUAGES.filter((language) => !text?.[language]);
  const language = missing[0] ?? text?.behind;
  if (!text || !language || missing.length > 1 || table.isRetired?.(row, ctx, column)) return [];
  const name = table.name(row);
  // The id is a hash of the text, so that nobody confirms a translation that changed after they saw it.
  const digest = createHash('sha256')
    .update(JSON.stringify([text.en, text.es]))
    .digest('hex')
    .slice(0, 8);
  return {
    id: [table.entity.name, row.id, column, digest].join(':'),
    kind: table.kind[ctx.language],
    name: typeof name === 'string' ? name : inLanguage(name, ctx.language),
    field: table.columns[column]?.[ctx.language] ?? column,
    language,
    isMissing: missing.length > 0,
    text,
    adminPath: table.adminPath(row),
    place: { table, rowId: row.id as string, column },
  };
}

/** Every gap that the caller may fix, in the order of their ids. */
export async function translationGaps(ctx: Context): Promise<TranslationGap[]> {
  const gaps: TranslationGap[] = [];
  for (const table of editableTables(ctx)) {
    const columns = Object.keys(table.columns);
    // Keep this expression and its column order: the large tables have an index on it.
    const texts = columns.map((column) => `( item.${column} )`).join(', ');
    const query = ctx.db.createQueryBuilder(table.entity, 'item').where(`needs_translation(${texts})`);
    if (table.isVisible) query.andWhere(await table.isVisible(ctx, 'item'));
    for (const row of await query.getMany()) gaps.push(...columns.flatMap((column) => gapIn(ctx, table, row, column)));
  }
  return gaps.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The gaps come from many tables, so they are paged here, with their ids as cursors. */
export async function listTranslationGaps(ctx: Context, request: PageRequest): Promise<Page<TranslationGap>> {
  const { first } = readFields(request, { first: wholeNumber(1, LARGEST_PAGE) });
  const { after, before } = request;
  const gaps = await translationGaps(ctx);
  const nodes = before
    ? gaps.filter(({ id }) => id < before).slice(-first)
    : gaps.filter(({ id }) => id > (after ?? '')).slice(0, first);
  const [startCursor, endCursor] = [nodes[0]?.id ?? null, nodes.at(-1)?.id ?? null];
  return {
    nodes,
    totalCount: () => Promise.resolve(gaps.length),
    pageInfo: {
      startCursor,
      endCursor,
      hasPreviousPage: nodes[0] !== gaps[0],
      hasNextPage: endCursor !== null && nodes.at(-1) !== gaps.at(-1),
    },
  };
}
