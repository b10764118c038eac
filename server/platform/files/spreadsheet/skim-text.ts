import { StringDecoder } from 'node:string_decoder';
import type { Watcher } from '../upload.ts';
import type { Recognise } from './headings.ts';
import { EXCEL_COLUMNS, layoutOf, PREAMBLE, SAMPLE_LENGTH } from './layout.ts';
import { LIMITS } from './sheet.ts';
import { rowTooLong, Tally, tooManyColumns } from './tally.ts';

const LETTER = 0;
const SPACE = 1;
const UNSURE = 2;
const SEPARATOR = 3;
const QUOTE = 4;
const LINE_END = 5;
const CR = 13;
const LF = 10;

/** Classifies each byte. An unsure one may, in some encoding, continue a character or start an invisible one. */
function rolesOf(delimiter: string): Uint8Array {
  const roles = new Uint8Array(256).fill(UNSURE, 0, 0x20).fill(UNSURE, 0x7f, 0xc3);
  for (const byte of [0xca, 0xe1, 0xe2, 0xe3, 0xef]) roles[byte] = UNSURE;
  [roles[0x20], roles[0x22], roles[CR], roles[LF]] = [SPACE, QUOTE, LINE_END, LINE_END];
  if (delimiter < '\x80') roles[delimiter.charCodeAt(0)] = SEPARATOR;
  return roles;
}

/** Counts lines, cells and characters without decoding. Where unsure it undercounts, and the parser decides. */
class Skimmer {
  private readonly tally = new Tally();
  private row = 1;
  private column = 1;
  private filled = 0;
  private length = 0;
  private isQuoted = false;
  private last: number = LF;

  constructor(private readonly roles: Uint8Array) {}

  skim(bytes: Buffer): void {
    const { roles } = this;
    const end = bytes.length;
    let { last } = this;
    for (let at = 0; at < end;) {
      const start = at++;
      const byte = bytes[start] as number;
      const role = roles[byte];
      if (role === LETTER) {
        while (at < end && (roles[bytes[at] as number] as number) <= SPACE) at += 1;
        this.length += at - start;
        this.filled = this.column;
      } else if (role === QUOTE) {
        // One opens only at the start of a cell, or as the second of a pair.
        this.isQuoted = !this.isQuoted && (this.filled < this.column || last === byte);
      } else if (this.isQuoted) this.length += role === UNSURE ? 0 : 1;
      else if (role === SEPARATOR) this.column += 1;
      else if (role === LINE_END && !(last === CR && byte === LF)) this.endRow();
      last = byte;
    }
    this.last = last;
  }

  endRow(): void {
    const { column, filled } = this;
    this.checkRow();
    this.tally.addLine(this.row, column > 1 ? column : filled, filled);
    this.tally.addRow(filled, filled && this.length);
    this.row += 1;
    this.column = 1;
    this.filled = this.length = 0;
  }

  checkRow(): void {
    if (this.filled > LIMITS.columns || this.column > EXCEL_COLUMNS + 1) throw tooManyColumns();
    if (this.length > LIMITS.charactersInRow) throw rowTooLong(this.row);
  }
}

/** Refuses separated text that is past a limit, at a small part of the cost of parsing it. */
export function skimText(first: Buffer, recognise: Recognise<string>): Watcher {
  // Excel's "Unicode text". Other text of wide letters is rare, and left to the parser.
  const decoder = /^fffe(?!0000)/.test(first.toString('hex', 0, 4)) && new StringDecoder('utf16le');
  if (!decoder && first.includes(0)) return () => undefined;
  const start = first.toString(decoder ? 'utf16le' : 'utf8', 0, 2 * SAMPLE_LENGTH);
  const skimmer = new Skimmer(rolesOf(layoutOf(start, recognise).delimiter));
  let preamble: number | undefined;
  return (piece, isLast) => {
    const bytes = decoder ? Buffer.from(decoder.write(piece)) : piece;
    preamble = preamble === undefined ? PREAMBLE.exec(bytes.toString('latin1', 0, 1000))?.[0].length : 0;
    skimmer.skim(bytes.subarray(preamble));
    if (isLast) skimmer.endRow();
    else skimmer.checkRow();
  };
}
