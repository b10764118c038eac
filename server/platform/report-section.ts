import type { Scope } from '#platform/access/actor.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { DayRange, DayTotal } from '#platform/time/day-totals.ts';
import type { Context } from './context.ts';

export interface ReportFigure {
  label: Bilingual;
  value: number;
  isCents?: boolean;
  /** It counts how things stand today, so it is not compared with the year before. */
  isCurrent?: boolean;
}

export interface ReportContent {
  /** Up to five. */
  figures: ReportFigure[];
  /** Drawn as a bar for each month. */
  chart?: { label: Bilingual; days: DayTotal[]; isCents?: boolean };
  /** A name, then figures. A number is a count, and null is one that nobody took. */
  table?: { titles: Bilingual[]; rows: (string | number | null)[][] };
}

/** A module's part of the annual report. It is handed out, so it names no person and nothing that is private. */
export interface ReportSection {
  key: string;
  title: Bilingual;
  /** Lower comes first. */
  order: number;
  /** Without it, a reader's report has no such section. */
  scope: Scope;
  /** The days end today at the latest. Names are given in the context's language. */
  read: (ctx: Context, days: DayRange) => Promise<ReportContent>;
}
