import { createHash } from 'node:crypto';
import type { ObjectLiteral } from 'typeorm';
import { can, canChange } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { LARGEST_PAGE, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { line, optional, readFields, wholeNumber } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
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
  isComplete: boolean;
  isEditable: boolean;
  isOpenable: boolean;
  lockedLanguages: Language[];
  text: Translation;
  adminPath: string;
  place: { table: TranslatedTable; row: ObjectLiteral; column: string };
}

type Place = TranslationGap['place'];

function visibleTables({ modules, actor }: Context): TranslatedTable[] {
  const tables = modules.flatMap(({ translations = [] }) => translations);
  return tables.filter(({ scope }) => can(actor, scope) || can(actor, 'admin:translations'));
}

/** The languages that `translationSave` must leave as they are. */
function lockedLanguages(ctx: Context, { table, row, column }: Place, text: Translation): Language[] {
  if (!table.reword || table.isKeptFromTranslator?.(row, ctx)) return [...LANGUAGES];
  const written = LANGUAGES.filter((language) => text[language]);
  if (table.fillOnly?.includes(column)) return written;
  return table.catchUpOnly?.includes(column) ? written.filter((language) => language !== text.behind) : [];
}

async function textAt(ctx: Context, place: Place, includeComplete: boolean): Promise<TranslationGap | []> {
  const { table, row, column } = place;
  const text = row[column] as Translation | null;
  const missing = LANGUAGES.filter((language) => !text?.[language]);
  if (!text || missing.length > 1 || table.isRetired?.(row, ctx, column)) return [];
  const language = missing[0] ?? text.behind;
  const locked = lockedLanguages(ctx, place, text);
  const isForTranslator = locked.length < LANGUAGES.length;
  if (!(language || includeComplete) || !(isForTranslator || can(ctx.actor, table.scope))) return [];
  const name = await table.name(row, ctx);
  const mayReword = isForTranslator && canChange(ctx.actor, 'admin:translations');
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
    language: language ?? 'es',
    isMissing: missing.length > 0,
    isComplete: !language,
    isEditable: canChange(ctx.actor, table.scope) || mayReword,
    isOpenable: canChange(ctx.actor, table.scope) || (can(ctx.actor, table.scope) && !mayReword),
    lockedLanguages: locked,
    text,
    adminPath: table.adminPath(row),
    place,
  };
}

async function rowsOf(ctx: Context, table: TranslatedTable, includeComplete: boolean): Promise<ObjectLiteral[]> {
  if (table.nested) return table.nested(ctx);
  const columns = Object.keys(table.columns);
  // Keep this expression and its column order: the large tables have an index on it.
  const texts = columns.map((column) => `( item.${column} )`).join(', ');
  const query = ctx.db.createQueryBuilder(table.entity, 'item');
  if (!includeComplete) query.where(`needs_translation(${texts})`);
  if (table.isVisible) query.andWhere(await table.isVisible(ctx, 'item'));
  const stored = await query.getMany();
  return (includeComplete && table.withDefaults?.(stored)) || stored;
}

async function textsIn(ctx: Context, table: TranslatedTable, includeComplete: boolean): Promise<TranslationGap[]> {
  const rows = await rowsOf(ctx, table, includeComplete);
  const places = rows.flatMap((row) => Object.keys(table.columns).map((column) => ({ table, row, column })));
  return (await Promise.all(places.map((place) => textAt(ctx, place, includeComplete)))).flat();
}

/** Every gap that the caller may see, in the order of their ids. */
export async function translationGaps(ctx: Context, includeComplete = false): Promise<TranslationGap[]> {
  const gaps: TranslationGap[] = [];
  for (const table of visibleTables(ctx)) gaps.push(...(await textsIn(ctx, table, includeComplete)));
  return gaps.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Undefined once its wording has changed. */
export async function findText(ctx: Context, id: string): Promise<TranslationGap | undefined> {
  const table = visibleTables(ctx).find(({ entity }) => id.startsWith(`${entity.name}:`));
  return table && (await textsIn(ctx, table, true)).find((text) => text.id === id);
}

/** The gaps come from many tables, so they are searched and paged here, with their ids as cursors. */
export async function listTranslationGaps(
  ctx: Context,
  request: SearchRequest & { includeComplete: boolean },
): Promise<Page<TranslationGap>> {
  const { first, search } = readFields(request, { first: wholeNumber(1, LARGEST_PAGE), search: optional(line(200)) });
  const { after, before } = request;
  const words = search ? fold(search).split(' ') : [];
  const gaps = (await translationGaps(ctx, request.includeComplete)).filter(({ kind, field, name, text }) => {
    const shown = search ? fold([kind, field, name, text.en, text.es].join(' ')) : '';
    return words.every((word) => shown.includes(word));
  });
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
