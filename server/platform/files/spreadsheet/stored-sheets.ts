import { StringDecoder } from 'node:string_decoder';
import { createGunzip, gzipSync } from 'node:zlib';
import { fileErrors } from './errors.ts';
import { inOneLine, LONGEST_CELL, type Row, type Sheet } from './sheet.ts';
import { Tally } from './tally.ts';

const BATCH_LENGTH = 256 * 1024;

/**
 * Checks rows against the limits as they are read, and packs them for storage until the import: gzipped, with a line of
 * JSON for each sheet's name, its encoding and each row.
 */
export class SheetPacker {
  private readonly sheets: { batches: Buffer[]; hasWords: boolean }[] = [];
  private batch = '';
  readonly tally = new Tally();

  startSheet(name: string, encoding: Sheet['encoding'] = null): void {
    this.flush();
    this.tally.startSheet();
    this.sheets.push({ batches: [], hasWords: false });
    this.batch = JSON.stringify(name) + (encoding ? `\n${JSON.stringify({ encoding })}` : '');
  }

  addRow(number: number, record: string[], clean: (cell: string) => string): void {
    // Keeps one character past the limit, so that the value is still reported as too long.
    const cleaned = record.map((cell) => cell && clean(cell).slice(0, LONGEST_CELL + 1));
    const cells = cleaned.slice(0, cleaned.findLastIndex(Boolean) + 1);
    const characters = record.reduce((sum, cell) => sum + cell.length, 0);
    this.tally.addRow(cells.length, characters);
    const sheet = this.sheets.at(-1);
    if (!sheet || cells.length === 0) return;
    sheet.hasWords ||= /[\p{L}\d]/u.test(cells.join());
    const row: Row = { number, cells, width: record.length };
    cells.forEach((cell, index) => {
      if (!cell.includes('\n')) return;
      (row.multiline ??= {})[index] = cell;
      // A value that is too long must stay so.
      cells[index] = cell.length > LONGEST_CELL ? cell.replaceAll('\n', ' ') : inOneLine(cell);
    });
    this.batch += `\n${JSON.stringify(row)}`;
    if (this.batch.length > BATCH_LENGTH) this.flush();
  }

  /** The sheets that hold something. Gzipped pieces laid end to end are one gzip file. */
  finish(): Buffer {
    this.flush();
    const filled = this.sheets.filter(({ hasWords }) => hasWords);
    if (filled.length === 0) throw fileErrors.SHEET_EMPTY('file');
    return Buffer.concat(filled.flatMap(({ batches }) => [...batches, gzipSync('\n')]));
  }

  private flush(): void {
    this.sheets.at(-1)?.batches.push(gzipSync(this.batch, { level: 1 }));
    this.batch = '';
  }
}

/** Holds its cells as one string, in a fraction of the memory. A clean cell has no tab. */
class CompactRow implements Row {
  readonly number: number;
  readonly width: number;
  readonly multiline: Row['multiline'];
  private readonly line: string;

  constructor({ number, width, cells, multiline }: Row) {
    [this.number, this.width, this.multiline, this.line] = [number, width, multiline, cells.join('\t')];
  }

  get cells(): string[] {
    return this.line.split('\t');
  }
}

/** A piece at a time, which lets other requests in between. */
export async function unpackSheets(packed: Uint8Array): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  function add(line: string): void {
    const entry = JSON.parse(line) as string | Pick<Sheet, 'encoding'> | Row;
    if (typeof entry === 'string') sheets.push({ name: entry, encoding: null, rows: [] });
    else if ('encoding' in entry) Object.assign(sheets.at(-1) ?? {}, entry);
    else sheets.at(-1)?.rows.push(new CompactRow(entry));
  }
  const decoder = new StringDecoder();
  let unfinished = '';
  for await (const piece of createGunzip({ chunkSize: 64 * 1024 }).end(packed) as AsyncIterable<Buffer>) {
    const lines = (unfinished + decoder.write(piece)).split('\n');
    unfinished = lines.pop() ?? '';
    lines.forEach(add);
  }
  if (unfinished) add(unfinished);
  return sheets;
}
