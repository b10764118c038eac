import { bookAt } from './references/books.ts';
import { osisOfSpans, spansOf, type Osis, type Place } from './references/passage.ts';
import { keyOf, placeAt, type KeyRange, type VerseKey } from './references/verse-keys.ts';

/** Verses `first` to `last` of an English chapter map to consecutive verses from `to`, capped at verse `end`. */
type Move = [book: string, chapter: number, first: number, last: number, to: [number, number], end?: number];

const RV1909_MOVES: Move[] = [
  ['Num', 12, 16, 16, [13, 1]],
  ['Num', 13, 1, 33, [13, 2], 33],
  ['Num', 29, 40, 40, [30, 1]],
  ['Num', 30, 1, 16, [30, 2], 16],
  ['Judg', 14, 19, 20, [14, 20], 20],
  ['1Sam', 23, 29, 29, [24, 1]],
  ['1Sam', 24, 1, 22, [24, 2], 22],
  ['2Sam', 20, 26, 26, [20, 25]],
  ['1Kgs', 22, 44, 53, [22, 45], 53],
  ['1Chr', 21, 16, 30, [21, 17], 30],
  ['2Chr', 33, 11, 25, [33, 10]],
  ['Job', 35, 16, 16, [35, 15]],
  ['Job', 38, 39, 41, [39, 1]],
  ['Job', 39, 1, 30, [39, 4], 30],
  ['Job', 40, 1, 5, [39, 30], 30],
  ['Job', 40, 6, 24, [40, 1]],
  ['Hos', 11, 12, 12, [12, 1]],
  ['Hos', 12, 1, 14, [12, 2], 14],
  ['Jonah', 1, 17, 17, [2, 1]],
  ['Jonah', 2, 1, 10, [2, 2], 10],
  ['Acts', 19, 41, 41, [19, 40]],
  ['2Cor', 13, 13, 14, [13, 12]],
];

function movedVerses([book, chapter, first, last, [toChapter, toVerse], end = Infinity]: Move): [VerseKey, VerseKey][] {
  const { number } = bookAt(book);
  return Array.from({ length: last - first + 1 }, (_, step) => [
    keyOf(number, chapter, first + step),
    keyOf(number, toChapter, Math.min(toVerse + step, end)),
  ]);
}

const MOVES = new Map([['RV1909', new Map(RV1909_MOVES.flatMap(movedVerses))]]);

/** Where a translation has a verse of the standard numbering, which is the KJV's. */
export function ownKey(translation: string, standard: VerseKey): VerseKey {
  return MOVES.get(translation)?.get(standard) ?? standard;
}

/** The standard verses that one of a translation's own holds. */
export function standardRange(translation: string, own: VerseKey): KeyRange {
  const moves = MOVES.get(translation);
  if (!moves) return [own, own];
  const keys = moves.has(own) ? [] : [own];
  for (const [from, to] of moves) if (to === own) keys.push(from);
  // A verse with no standard number is the second half of the verse before.
  return keys.length > 0 ? [Math.min(...keys), Math.max(...keys)] : standardRange(translation, own - 1);
}

function renumbered(passage: Osis, move: (key: VerseKey, side: 0 | 1) => VerseKey): Osis {
  const moved = (place: Place, side: 0 | 1): Place =>
    place.chapter && place.verse ? placeAt(move(keyOf(place.book.number, place.chapter, place.verse), side)) : place;
  return osisOfSpans(spansOf(passage).map(({ start, end }) => ({ start: moved(start, 0), end: moved(end, 1) })));
}

export function inOwnNumbers(translation: string, standard: Osis): Osis {
  return renumbered(standard, (key, side) => {
    const own = ownKey(translation, key);
    const isSplit = MOVES.get(translation)?.get(key + 1) === own + 2;
    return side === 1 && isSplit ? own + 1 : own;
  });
}

export function inStandardNumbers(translation: string, own: Osis): Osis {
  return renumbered(own, (key, side) => standardRange(translation, key)[side]);
}
