import {
  bibleErrors,
  chapterBeside,
  chaptersOf,
  osisOf,
  osisOfSpans,
  type Osis,
  type Place,
  type Span,
} from '#modules/bible';

function joined(chapters: Place[]): Span[] {
  const spans: Span[] = [];
  for (const chapter of chapters) {
    const last = spans.at(-1);
    const next = last && chapterBeside(last.end, 1);
    if (last && next?.book === last.end.book && osisOf(next) === osisOf(chapter)) last.end = chapter;
    else spans.push({ start: chapter, end: chapter });
  }
  return spans;
}

/** The passage's chapters in order, shared as evenly as can be among the days. */
export function spreadOver(passage: Osis, days: number): Osis[] {
  const chapters = [...new Map(chaptersOf(passage).map((chapter) => [osisOf(chapter), chapter])).values()];
  if (days > chapters.length) throw bibleErrors.TOO_FEW_CHAPTERS('days', { chapters: chapters.length });
  const startOf = (day: number): number => Math.round((day * chapters.length) / days);
  return Array.from({ length: days }, (_, day) => osisOfSpans(joined(chapters.slice(startOf(day), startOf(day + 1)))));
}

/** Where each day that was read now stands, after an editor has added, removed or moved days. */
export function carriedOver(daysRead: number[], before: Osis[], after: Osis[]): number[] {
  const moved = daysRead.flatMap((day) => {
    const reading = before[day - 1];
    const repeat = before.slice(0, day - 1).filter((each) => each === reading).length;
    return after.flatMap((each, index) => (each === reading ? index + 1 : []))[repeat] ?? [];
  });
  return moved.sort((a, b) => a - b);
}
