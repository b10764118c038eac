import type { BibleVerse } from './entities/bible-verse.ts';
import { standardRange } from './numbering.ts';

export interface AlignedRow {
  verses: BibleVerse[];
  parallel: BibleVerse[];
}

/** Puts side by side the verses that say the same, however each translation numbers, joins or splits them. */
export function aligned(verses: BibleVerse[], parallel: BibleVerse[]): AlignedRow[] {
  const placed = (side: keyof AlignedRow) => (verse: BibleVerse) => {
    const [first, last] = standardRange(verse.translation, verse.key);
    return { side, verse, first, last };
  };
  const all = [...verses.map(placed('verses')), ...parallel.map(placed('parallel'))].sort((a, b) => a.first - b.first);
  const rows: AlignedRow[] = [];
  let reached = 0;
  for (const { side, verse, first, last } of all) {
    if (first > reached) rows.push({ verses: [], parallel: [] });
    rows.at(-1)?.[side].push(verse);
    reached = Math.max(reached, last);
  }
  return rows;
}
