import { spansOf } from '#modules/bible';

/** The chapters that a passage names, such as `John.3`. A whole book names none. */
export function chaptersOf(passage: string): string[] {
  return spansOf(passage).flatMap(({ start, end }) => {
    if (!start.chapter) return [];
    const last = start.book === end.book ? (end.chapter ?? start.chapter) : start.book.chapters;
    const first = start.chapter;
    return Array.from({ length: last - first + 1 }, (_, step) => `${start.book.osis}.${first + step}`);
  });
}

export function placesOf(passage: string): string[] {
  const books = spansOf(passage).flatMap(({ start, end }) => [start.book.osis, end.book.osis]);
  return [...new Set([...books, ...chaptersOf(passage)])];
}
