import type { Encoding } from './encodings.ts';

export const LIMITS = {
  megabytes: 20,
  unpackedMegabytes: 100,
  sheets: 100,
  rows: 50_000,
  columns: 200,
  cells: 2_000_000,
  characters: 20_000_000,
  charactersInRow: 100_000,
};

/** No field takes a longer value. */
export const LONGEST_CELL = 5000;

/** How far down the headings may stand, counting rows that hold something. */
export const HEADING_DEPTH = 30;

export interface Row {
  /** As a spreadsheet program numbers it, from 1. */
  number: number;
  /** Up to the last that holds something, each on one line. */
  cells: string[];
  /** By index, the cells that have line breaks, as written. */
  multiline?: Record<number, string>;
  /** Counts the empty cells at the end too. */
  width: number;
}

/** Every cell is text; a workbook's dates are YYYY-MM-DD. Blank rows are left out. */
export interface Sheet {
  /** Empty for a text file. */
  name: string;
  /** Of a text file that is not plain ASCII. */
  encoding: Encoding | null;
  rows: Row[];
}

/** The bytes that Windows-1252 has no letter for. In Mac Roman they are letters, such as ç. */
const UNASSIGNED = /[\x81\x8d\x8f\x90\x9d]/g;

/** Drops invisible characters, and makes any run of spaces one space. */
export function cleanCell(text: string): string {
  return text
    .replace(UNASSIGNED, '\ufffd')
    .replace(/(?!\s)[\p{Cc}\p{Cs}]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu, '')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim()
    .normalize('NFC');
}

export const inOneLine = (text: string): string => text.replace(/\s+/g, ' ');
