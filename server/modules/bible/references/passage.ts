import type { Language } from '#platform/text/locale.ts';
import { bookAt, BOOKS, type Book } from './books.ts';

/** A passage is stored as OSIS, such as `John.3.16-John.3.18,Rom.8`. */
export type Osis = string;

/** A whole book, a whole chapter or one verse. */
export interface Place {
  book: Book;
  chapter?: number;
  verse?: number;
}

export interface Span {
  start: Place;
  end: Place;
}

function placeOf(osis: string): Place {
  const [book = '', chapter, verse] = osis.split('.');
  return { book: bookAt(book), chapter: Number(chapter) || undefined, verse: Number(verse) || undefined };
}

export function spansOf(passage: Osis): [Span, ...Span[]] {
  return passage.split(',').map((span) => {
    const [start = '', end = start] = span.split('-');
    return { start: placeOf(start), end: placeOf(end) };
  }) as [Span, ...Span[]];
}

export const osisOf = ({ book, chapter, verse }: Place): Osis => [book.osis, chapter, verse].filter(Boolean).join('.');

const ONE_PSALM = { en: 'Psalm', es: 'Salmo' };

function bookName({ start, end }: Span, language: Language): string {
  const isOnePsalm = start.book.osis === 'Ps' && start.chapter && start.chapter === end.chapter;
  return isOnePsalm ? ONE_PSALM[language] : start.book.name[language];
}

const numbers = ({ chapter, verse }: Place): string => [chapter, verse].filter(Boolean).join(':');

function spanNumbers({ start, end }: Span): string {
  if (start.chapter !== end.chapter) return `${numbers(start)}–${numbers(end)}`;
  return start.verse === end.verse ? numbers(start) : `${numbers(start)}–${end.verse}`;
}

function spanName(span: Span, language: Language): string {
  const { start, end } = span;
  if (start.book !== end.book) return [start, end].map((at) => spanName({ start: at, end: at }, language)).join('–');
  // "Jude 1" is how a reference to its first verse is often written.
  const isWholeBook = start.book.chapters === 1 && !start.verse;
  return `${bookName(span, language)} ${isWholeBook ? '' : spanNumbers(span)}`.trim();
}

function continues({ end: before }: Span, { start, end }: Span): boolean {
  const isInChapter = ({ book, chapter, verse }: Place): boolean =>
    book === before.book && chapter === before.chapter && verse !== undefined;
  return [before, start, end].every(isInChapter);
}

/** Such as "John 3:16–18, 21; Romans 8". The `passage` validator parses it back to the same passage. */
export function passageName(passage: Osis, language: Language): string {
  const spans = spansOf(passage);
  const parts = spans.map((span, index) => {
    const before = spans[index - 1];
    if (!before) return spanName(span, language);
    return continues(before, span) ? `, ${spanNumbers(span).replace(/^\d+:/, '')}` : `; ${spanName(span, language)}`;
  });
  return parts.join('');
}

/** Opens in the reader's language. With a translation, the numbers are that translation's own. */
export function passagePath(passage: Osis, translation?: string): string {
  return `/study?passage=${passage}${translation ? `&bible=${encodeURIComponent(translation)}` : ''}`;
}

export function osisOfSpans(spans: Span[]): Osis {
  return spans.map(({ start, end }) => [...new Set([osisOf(start), osisOf(end)])].join('-')).join(',');
}

/** The next or previous chapter, across books; undefined past either end of the Bible. */
export function chapterBeside({ book, chapter = 1 }: Place, step: 1 | -1): Place | undefined {
  if (chapter + step >= 1 && chapter + step <= book.chapters) return { book, chapter: chapter + step };
  const other = BOOKS[book.number - 1 + step];
  return other && { book: other, chapter: step === 1 ? 1 : other.chapters };
}

/** Both of its names, for a search in either language. */
export const passageNames = (passage: Osis): string => `${passageName(passage, 'en')} ${passageName(passage, 'es')}`;

/** Every chapter that the passage touches, in order. */
export function chaptersOf(passage: Osis): Place[] {
  return spansOf(passage).flatMap(({ start, end }) =>
    BOOKS.slice(start.book.number - 1, end.book.number).flatMap((book) => {
      const first = book === start.book ? (start.chapter ?? 1) : 1;
      const last = book === end.book ? (end.chapter ?? book.chapters) : book.chapters;
      return Array.from({ length: last - first + 1 }, (_, step) => ({ book, chapter: first + step }));
    }),
  );
}

export interface DescribedPassage {
  osis: Osis;
  name: string;
  path: string;
}

export function describePassage(osis: Osis, language: Language, translation?: string): DescribedPassage {
  return { osis, name: passageName(osis, language), path: passagePath(osis, translation) };
}
