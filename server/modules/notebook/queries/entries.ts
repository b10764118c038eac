import { Any, Not, type SelectQueryBuilder } from 'typeorm';
import { describePassage, inOwnNumbers, matchingSearch, type PassageType } from '#modules/bible';
import { signedInAs, type Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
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

/** So that a request holds each entry once, however often it asks. */
const loadEntriesAt = defineLoader(async (ctx, anchors) => {
  const entries = await ownEntries(ctx)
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
  const query = ownEntries(ctx).andWhere({ ...NOT_REMOVED, ...(args.kind && { kind: args.kind }) });
  return paginate(matchingSearch(query, args.search), args, { by: 'entry.updated_at', descending: true });
}

export function entryPassage({ language }: Context, { kind, anchor, translation }: StudyEntry): PassageType | null {
  if (kind === 'answer') return null;
  return describePassage(inOwnNumbers(translation ?? '', anchor), language, translation ?? undefined);
}
