import { Any, type SelectQueryBuilder } from 'typeorm';
import { bibleErrors } from '#modules/bible';
import { churchDetails } from '#modules/church';
import { loadPublishedGuide } from '#modules/study-guides';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { commonErrors } from '#platform/errors.ts';
import { LongText } from '#platform/graphql/long-text.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { ENTRY_KINDS, type EntryKind, type StudyEntry } from '../entities/study-entry.ts';
import { entryPassage, NOT_REMOVED, notebookBytes, ownEntries } from './entries.ts';

/** Three times what can be saved. A larger notebook, kept from release 1.0.0, is read in parts. */
const MOST_MEGABYTES = 15;
const PART_BYTES = 2 * 1024 * 1024;

const DOWNLOAD_APART: Bilingual = {
  en: 'Your notebook is too large for this file. Download all of it at /study/notebook.',
  es: 'Su cuaderno es demasiado grande para este archivo. Descárguelo completo en /study/notebook.',
};

const HEADINGS: Record<EntryKind, Bilingual> = {
  bookmark: { en: 'BOOKMARKS', es: 'MARCADORES' },
  highlight: { en: 'HIGHLIGHTS', es: 'VERSÍCULOS RESALTADOS' },
  note: { en: 'NOTES', es: 'NOTAS' },
  answer: { en: 'ANSWERS', es: 'RESPUESTAS' },
};

interface ExportedEntry {
  kind: EntryKind;
  about: string;
  translation: string | null;
  day: string;
  excerpt: string;
  value: string;
}

export interface NotebookPart {
  text: string;
  next: string | null;
}

/** By kind, and then as they were first written. */
function inOrder(ctx: Context): SelectQueryBuilder<StudyEntry> {
  return ownEntries(ctx)
    .orderBy('array_position(CAST(:kinds AS text[]), entry.kind)')
    .addOrderBy('entry.created_at')
    .addOrderBy('entry.id')
    .setParameter('kinds', ENTRY_KINDS);
}

async function readEntries(ctx: Context, ids?: string[]): Promise<ExportedEntry[]> {
  const { timeZone } = await churchDetails(ctx);
  const entries = await inOrder(ctx)
    .andWhere({ ...NOT_REMOVED, ...(ids && { id: Any(ids) }) })
    .getMany();
  return Promise.all(
    entries.map(async (entry) => {
      const { kind, translation, excerpt, value, guideId, updatedAt } = entry;
      const guide = guideId && (await loadPublishedGuide(ctx, guideId));
      const about = guide ? inLanguage(guide.title, ctx.language) : (entryPassage(ctx, entry)?.name ?? '');
      return { kind, about, translation, day: dayAt(updatedAt, timeZone), excerpt, value };
    }),
  );
}

/** So that a request holds its notebook once, however often it asks. */
function oncePerRequest<Value>(make: (ctx: Context) => Promise<Value>): (ctx: Context) => Promise<Value> {
  const load = defineLoader(async (ctx) => [await make(ctx)]);
  return (ctx) => load(ctx, 'notebook');
}

const allEntries = oncePerRequest(readEntries);
const allBytes = oncePerRequest(notebookBytes);

const isTooLarge = (bytes: number): boolean => bytes > MOST_MEGABYTES * 1024 * 1024;

/** For the member's own data, the rest of which a large notebook must not keep from them. */
export async function exportedEntries(ctx: Context): Promise<ExportedEntry[] | string> {
  return isTooLarge(await allBytes(ctx)) ? DOWNLOAD_APART[ctx.language] : allEntries(ctx);
}

function paragraph({ kind, about, translation, day, excerpt, value }: ExportedEntry): string {
  const heading = [about, translation, day].filter(Boolean).join(' · ');
  const writing = kind === 'note' || kind === 'answer' ? value : '';
  return [heading, excerpt && `> ${excerpt}`, writing].filter(Boolean).join('\n');
}

/** `kindBefore` is that of the entry that an earlier part ended with. */
function asText(ctx: Context, entries: ExportedEntry[], kindBefore?: EntryKind): string {
  const paragraphs = entries.map((entry, index) => {
    const before = entries[index - 1]?.kind ?? kindBefore;
    const heading = `${before ? '\n\n' : ''}${HEADINGS[entry.kind][ctx.language]}\n`;
    return `${before === entry.kind ? '' : heading}\n${paragraph(entry)}\n`;
  });
  return paragraphs.join('');
}

const wholeText = oncePerRequest(async (ctx) => asText(ctx, await allEntries(ctx)) || '\n');

export async function notebookAsText(ctx: Context): Promise<LongText> {
  const bytes = await allBytes(ctx);
  if (isTooLarge(bytes)) throw bibleErrors.NOTEBOOK_TOO_LARGE(undefined, { megabytes: MOST_MEGABYTES });
  return new LongText(bytes, () => wholeText(ctx));
}

export async function notebookPart(ctx: Context, after?: string | null): Promise<NotebookPart> {
  // Removed entries are listed too, in case the last part ended with one that has gone since.
  const all = await inOrder(ctx)
    .select([
      'entry.id AS id',
      'entry.kind AS kind',
      'octet_length(entry.value) + octet_length(entry.excerpt) AS bytes',
    ])
    .addSelect("entry.value = ''", 'isRemoved')
    .getRawMany<{ id: string; kind: EntryKind; bytes: number; isRemoved: boolean }>();
  const start = all.findIndex(({ id }) => id === after) + 1;
  if (after && start === 0) throw commonErrors.INVALID_CURSOR();
  const rest = all.slice(start).filter(({ isRemoved }) => !isRemoved);
  let bytes = 0;
  const ids = rest.filter((entry) => (bytes += entry.bytes) <= PART_BYTES).map(({ id }) => id);
  return {
    text: asText(ctx, await readEntries(ctx, ids), all[start - 1]?.kind),
    next: ids.length < rest.length ? (ids.at(-1) ?? null) : null,
  };
}
