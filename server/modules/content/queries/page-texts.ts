import { In } from 'typeorm';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { optional, paragraphs, readFields } from '#platform/input.ts';
import { escapeFormatting, formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { PageText } from '../entities/page-text.ts';
import { CATALOGUE, ENTRIES } from '../page-texts/catalogue.ts';
import { wordingAt, type Wording } from '../page-texts/wording.ts';

export const LONGEST_TEXT = 20_000;

const named = (text: string, name: string): string => text.replaceAll('{church}', () => name);
const htmlOf = (text: string, name: string): string => formattedHtml(named(text, escapeFormatting(name)));

export async function wordingOf({ db, now }: Context, pages: string[]): Promise<Wording[]> {
  const entries = ENTRIES.filter(({ pageName }) => pages.includes(pageName));
  const rows = await db.findBy(PageText, { id: In(entries.map(({ key }) => key)) });
  return entries.map((entry) =>
    wordingAt(
      entry,
      rows.find(({ id }) => id === entry.key),
      now,
    ),
  );
}

export async function pageTexts(ctx: Context, pages: string[]): Promise<{ key: string; text: string; html: string }[]> {
  const { name } = await churchDetails(ctx);
  return (await wordingOf(ctx, pages)).map(({ entry: { key }, live }) => {
    const text = inLanguage(live, ctx.language);
    return { key, text: named(text, name), html: htmlOf(text, name) };
  });
}

export async function editablePages(
  ctx: Context,
): Promise<{ name: string; label: string; path: string; texts: Wording[] }[]> {
  const all = await wordingOf(ctx, [...CATALOGUE.keys()]);
  return [...CATALOGUE].map(([name, { label, path }]) => ({
    name,
    path,
    label: label[ctx.language],
    texts: all.filter(({ entry }) => entry.pageName === name),
  }));
}

export async function previewText(ctx: Context, typed: string): Promise<string> {
  const { text } = readFields({ text: typed }, { text: optional(paragraphs(LONGEST_TEXT)) });
  return htmlOf(text ?? '', (await churchDetails(ctx)).name);
}
