import type { Context } from '#platform/context.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { aligned, type AlignedRow } from '../alignment.ts';
import type { BibleTranslation } from '../entities/bible-translation.ts';
import { inOwnNumbers, ownKey, standardRange } from '../numbering.ts';
import { findBook } from '../references/books.ts';
import { isFullBookName, LONGEST_REFERENCE, parsePassage } from '../references/parse.ts';
import { chapterBeside, osisOfSpans, spansOf, type Osis, type Place, type Span } from '../references/passage.ts';
import { placeAt, rangeOf, type KeyRange } from '../references/verse-keys.ts';
import { wordsOf } from '../words.ts';
import { nearestBible } from './translations.ts';
import { isWithin, versesIn } from './verses.ts';

export interface LookupRequest {
  text: string;
  translation?: string | null;
  hasStandardNumbers: boolean;
  asWords: boolean;
}

/** The chapter in which a passage begins. */
export interface Chapter {
  translation: BibleTranslation;
  place: Place;
  /** In the translation's own numbers. */
  asked: Osis;
}

export interface Lookup {
  translation: BibleTranslation;
  chapter: Chapter | null;
  words: string[];
}

/** Decides whether the text is a reference or a word search. Null with no Bible installed. */
export async function lookUp(ctx: Context, request: LookupRequest): Promise<Lookup | null> {
  const text = readFields(request, { text: optional(line(LONGEST_REFERENCE)) }).text ?? '';
  const translation = await nearestBible(ctx, request.translation);
  if (!translation) return null;
  // A link may name the book "Mal", but someone who types it means the word.
  const isWord = !request.hasStandardNumbers && findBook(text) && !isFullBookName(text);
  const passage = request.asWords || isWord ? undefined : parsePassage(text, ctx.language);
  if (!passage) return { translation, chapter: null, words: wordsOf(text) };
  const asked = request.hasStandardNumbers ? inOwnNumbers(translation.code, passage) : passage;
  const { book, chapter = 1 } = spansOf(asked)[0].start;
  return { translation, chapter: { translation, place: { book, chapter }, asked }, words: [] };
}

const keysOf = ({ place }: Chapter): KeyRange => rangeOf({ start: place, end: place });

export interface ChapterRow extends AlignedRow {
  isAsked: boolean;
}

export async function chapterRows(ctx: Context, chapter: Chapter, beside?: BibleTranslation): Promise<ChapterRow[]> {
  const { code } = chapter.translation;
  const verses = await versesIn(ctx, code, [keysOf(chapter)]);
  const [first, last] = [verses[0], verses.at(-1)];
  const parallel =
    beside && first && last
      ? await versesIn(ctx, beside.code, [
          [
            ownKey(beside.code, standardRange(code, first.key)[0]),
            ownKey(beside.code, standardRange(code, last.key)[1]),
          ],
        ])
      : [];
  const asked = spansOf(chapter.asked)
    .filter(({ start, end }) => start.verse ?? end.verse)
    .map(rangeOf);
  return aligned(verses, parallel).map((row) => ({
    ...row,
    isAsked: row.verses.some(({ key }) => isWithin(key, asked)),
  }));
}

/** What is left of a passage that goes on beyond this chapter. */
export function remainder(chapter: Chapter): Osis | undefined {
  const [first, last] = keysOf(chapter);
  const next = chapterBeside(chapter.place, 1);
  const spans = spansOf(chapter.asked).flatMap((span): Span[] => {
    const [from, to] = rangeOf(span);
    if (from < first || from > last) return [span];
    if (to <= last || !next) return [];
    const { book, chapter: endChapter } = placeAt(to);
    const { verse } = span.end;
    return [{ start: { ...next, verse: verse && 1 }, end: { book, chapter: endChapter, verse } }];
  });
  return spans.length > 0 ? osisOfSpans(spans) : undefined;
}
