import type { UserError } from '#platform/errors.ts';
import { fileErrors } from './errors.ts';
import { LIMITS } from './sheet.ts';

/** A row with one cell takes the memory of about this many. */
const FEWEST_CELLS_IN_ROW = 10;
/** Excel may write out all of its 1,048,576. */
const MOST_LINES = 1_100_000;

const tooManyRows = (): UserError => fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });
export const tooManyColumns = (): UserError => fileErrors.SHEET_TOO_MANY_COLUMNS('file', { limit: LIMITS.columns });
export const tooManyCells = (): UserError => fileErrors.SHEET_TOO_MANY_CELLS('file', { limit: LIMITS.cells });
export const tooMuchText = (): UserError => fileErrors.SHEET_TOO_MUCH_TEXT('file', { limit: LIMITS.characters });
export const tooManySheets = (): UserError => fileErrors.SHEET_TOO_MANY_SHEETS('file', { limit: LIMITS.sheets });
export const rowTooLong = (row: number): UserError =>
  fileErrors.SHEET_ROW_TOO_LONG('file', { row, limit: LIMITS.charactersInRow });

/** Holds a file to the limits, row by row: first as it is skimmed, then as it is parsed. */
export class Tally {
  private rows = 0;
  private cells = 0;
  private characters = 0;
  private firstWidth = 0;
  private raggedBlanks = 0;

  startSheet(): void {
    this.rows = 0;
  }

  /** `filled` is the place of the last cell that holds something, and 0 in a blank row. */
  addRow(filled: number, characters: number): void {
    if ((this.characters += characters) > LIMITS.characters) throw tooMuchText();
    if (filled === 0) return;
    // One more, for the headings.
    if ((this.rows += 1) > LIMITS.rows + 1) throw tooManyRows();
    if ((this.cells += Math.max(FEWEST_CELLS_IN_ROW, filled)) > LIMITS.cells) throw tooManyCells();
  }

  /** Of a text file; an empty line has no `width`. The parser is slow over each line of another width than the first. */
  addLine(number: number, width: number, filled: number): void {
    if (filled > LIMITS.columns) throw tooManyColumns();
    if (number > MOST_LINES) throw tooManyRows();
    this.firstWidth ||= width;
    if (width && !filled && width !== this.firstWidth && (this.raggedBlanks += 1) > LIMITS.rows) throw tooManyRows();
  }
}
