import { Any, Not, type SelectQueryBuilder } from 'typeorm';
import { describePassage, inOwnNumbers, matchingSearch, type PassageType } from '#modules/bible';
import { signedInAs, type Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { LongText } from '#platform/graphql/long-text.ts';
import { line, listOf, readFields } from '#platform/input.ts';
import { StudyEntry, type EntryKind } from '../entities/study-entry.ts';

/** Psalm 119 and its heading fit. */
const MOST_ANCHORS = 200;

export const NOT_REMOVED = { value: Not('') };

/** The one rule: an entry is its writer's alone, whatever scopes the caller has. */
export function ownEntries(ctx: Context): SelectQueryBuilder<StudyEntry> {
  return ctx.db.createQueryBuilder(StudyEntry, 'entry').where({ accountId: signedInAs(ctx).accountId });
}

/** The size of all their writing, which PostgreSQL knows without reading it. */
export async function notebookBytes(ctx: Context): Promise<number> {
  const total = await ownEntries(ctx).select('sum(octet_length(entry.value))', 'bytes').getRawOne<{ bytes: unknown }>();
  return Number(total?.bytes);
}

/** Entries without their long values, which `valueOf` reads if the answer asks for them and has room. */
function listedEntries(ctx: Context): SelectQueryBuilder<StudyEntry> {
  const columns = ['id', 'kind', 'anchor', 'translation', 'guideId', 'excerpt', 'version', 'updatedAt'];
  return ownEntries(ctx).select([...columns, 'bytes', 'shortValue'].map((name) => `entry.${name}`));
}

const loadValue = defineLoader(async (ctx, ids) => {
  const entries = await ownEntries(ctx)
    .select(['entry.id', 'entry.value'])
    .andWhere({ id: Any([...ids]) })
    .getMany();
  const values = new Map(entries.map(({ id, value }) => [id, value]));
  return ids.map((id) => values.get(id) ?? '');
});

export function valueOf(ctx: Context, { id, value, shortValue, bytes }: StudyEntry): string | LongText {
  return bytes === undefined ? value : (shortValue ?? new LongText(bytes, () => loadValue(ctx, id)));
}

/** So that a request holds each entry once, however often it asks. */
const loadEntriesAt = defineLoader(async (ctx, anchors) => {
  const entries = await listedEntries(ctx)
    .andWhere({ anchor: Any([...anchors]) })
    .getMany();
  return anchors.map((anchor) => entries.filter((entry) => entry.anchor === anchor));
});

export async function entriesAt(ctx: Context, given: string[]): Promise<StudyEntry[]> {
  const { anchors } = readFields({ anchors: given }, { anchors: listOf(line(60), MOST_ANCHORS) });
  return (await Promise.all([...new Set(anchors)].map((anchor) => loadEntriesAt(ctx, anchor)))).flat();
}

export function listEntries(
  ctx: Context,
  args: SearchRequest & { kind?: EntryKind | null },
): Promise<Page<StudyEntry>> {
  const query = listedEntries(ctx).andWhere({ ...NOT_REMOVED, ...(args.kind && { kind: args.kind }) });
  return paginate(matchingSearch(query, args.search), args, { by: 'entry.updated_at', descending: true });
}

export function entryPassage({ language }: Context, { kind, anchor, translation }: StudyEntry): PassageType | null {
  if (kind === 'answer') return null;
  return describePassage(inOwnNumbers(translation ?? '', anchor), language, translation ?? undefined);
}
