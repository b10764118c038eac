import { bibleErrors } from '#modules/bible';
import { churchDetails } from '#modules/church';
import { loadPublishedGuide } from '#modules/study-guides';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { ENTRY_KINDS, type EntryKind } from '../entities/study-entry.ts';
import { entryPassage, NOT_REMOVED, notebookBytes, ownEntries } from './entries.ts';

/** Three times what can be saved. A larger notebook, kept from release 1.0.0, is still read page by page. */
const MOST_MEGABYTES = 15;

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

async function readEntries(ctx: Context): Promise<ExportedEntry[]> {
  if ((await notebookBytes(ctx)) > MOST_MEGABYTES * 1024 * 1024)
    throw bibleErrors.NOTEBOOK_TOO_LARGE(undefined, { megabytes: MOST_MEGABYTES });
  const { timeZone } = await churchDetails(ctx);
  const entries = await ownEntries(ctx).andWhere(NOT_REMOVED).orderBy('entry.created_at').getMany();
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

export const exportedEntries = oncePerRequest(readEntries);

function paragraph({ kind, about, translation, day, excerpt, value }: ExportedEntry): string {
  const heading = [about, translation, day].filter(Boolean).join(' · ');
  const writing = kind === 'note' || kind === 'answer' ? value : '';
  return [heading, excerpt && `> ${excerpt}`, writing].filter(Boolean).join('\n');
}

export const notebookAsText = oncePerRequest(async (ctx) => {
  const entries = await exportedEntries(ctx);
  const sections = ENTRY_KINDS.flatMap((kind) => {
    const paragraphs = entries.filter((entry) => entry.kind === kind).map(paragraph);
    return paragraphs.length > 0 ? [HEADINGS[kind][ctx.language], ...paragraphs].join('\n\n') : [];
  });
  return `${sections.join('\n\n\n')}\n`;
});
