import type { Translation } from '#platform/text/translation.ts';

/** Days on the church's calendar, both included. */
export interface DayRange {
  from: string;
  to: string;
}

export interface DayTotal {
  day: string;
  total: number;
}

/** A meeting or an event's date, with how many came as its total. */
export interface Gathering extends DayTotal {
  id: string;
  name: Translation;
  adminPath: string;
}
