import { bookAt } from './books.ts';
import { osisOf, type Osis, type Place, type Span } from './passage.ts';

/** A verse as one number that sorts in the Bible's order: John 3:16 is 43003016. */
export type VerseKey = number;
export type KeyRange = [first: VerseKey, last: VerseKey];

export const LAST_VERSE = 999;

export const keyOf = (book: number, chapter: number, verse: number): VerseKey => book * 1e6 + chapter * 1e3 + verse;

export function placeAt(key: VerseKey): Required<Place> {
  return { book: bookAt(Math.floor(key / 1e6)), chapter: Math.floor(key / 1e3) % 1e3, verse: key % 1e3 };
}

export const osisAt = (key: VerseKey): Osis => osisOf(placeAt(key));

export function rangeOf({ start, end }: Span): KeyRange {
  return [
    keyOf(start.book.number, start.chapter ?? 1, start.verse ?? 1),
    keyOf(end.book.number, end.chapter ?? end.book.chapters, end.verse ?? LAST_VERSE),
  ];
}
