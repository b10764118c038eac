import { posix } from 'node:path';
import { fileErrors } from './errors.ts';
import { cleanCell, HEADING_DEPTH, LIMITS } from './sheet.ts';
import { SheetPacker } from './stored-sheets.ts';
import { rowTooLong, tooManyCells, tooManyColumns, tooManySheets, tooMuchText } from './tally.ts';
import { dateSpellings, dateText, type Spell } from './workbook-dates.ts';
import { columnOf, type Parts } from './workbook-parts.ts';
import { parseXml, type Attributes, type ReadPart } from './workbook-xml.ts';

const LARGEST_GRID = (LIMITS.rows + HEADING_DEPTH) * LIMITS.columns;
const MOST_RELATIONS = 10_000;
const LONGEST_NAME = 200;
const DAY_MS = 86_400_000;

interface Workbook {
  sheets: { name: string; path: string }[];
  sharedText: (index: number) => string;
  spellings: (Spell | undefined)[];
  /** Day 0 of its dates. */
  epoch: number;
}

/** A Japanese phonetic guide is not part of the text. */
const isText = (name?: string, parent?: string): boolean => name === 't' && parent !== 'rPh';

const unescaped = (text: string): string =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The texts lie end to end in one buffer, since millions of strings would take several times the room. */
async function readSharedTexts(readPart: ReadPart, path: string): Promise<Workbook['sharedText']> {
  // The operating system commits a zeroed buffer's memory only as it is written.
  const texts = Buffer.alloc(LIMITS.characters * 2);
  const ends = new Uint32Array(LIMITS.cells + 1);
  let [count, end] = [0, 0];
  await readPart(path, {
    text(text, name, parent) {
      if (!isText(name, parent)) return;
      if (end + text.length * 2 > texts.length) throw tooMuchText();
      end += texts.write(text, end, 'utf16le');
    },
    close(name) {
      if (name !== 'si') return;
      if ((count += 1) > LIMITS.cells) throw tooManyCells();
      ends[count] = end;
    },
  });
  return (index) => {
    if (!(index >= 0 && index < count)) throw new RangeError('A cell names a text that is not there');
    return texts.toString('utf16le', ends[index], ends[index + 1]);
  };
}

async function openWorkbook(readPart: ReadPart): Promise<Workbook> {
  const relations: { id?: string; kind: string; path: string }[] = [];
  await readPart('xl/_rels/workbook.xml.rels', {
    open(_, { Id: id, Type = '', Target = '' }) {
      const relation = { id, kind: posix.basename(Type), path: posix.resolve('/xl', Target).slice(1) };
      if (relations.push(relation) > MOST_RELATIONS) throw new RangeError('The workbook has too many parts');
    },
  });
  const sheets: Workbook['sheets'] = [];
  let epoch = Date.UTC(1899, 11, 30);
  await readPart('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) epoch = Date.UTC(1904, 0, 1);
      if (name !== 'sheet') return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const path = relations.find((each) => each.id === id)?.path ?? '';
      if (sheets.push({ name: attributes.name?.slice(0, LONGEST_NAME) ?? '', path }) > LIMITS.sheets) {
        throw tooManySheets();
      }
    },
  });
  if (sheets.length === 0) throw new RangeError('The archive is not a workbook');
  const pathOf = (wanted: string): string => relations.find(({ kind }) => kind === wanted)?.path ?? `xl/${wanted}.xml`;
  const spellings = await dateSpellings(readPart, pathOf('styles'));
  return { sheets, epoch, spellings, sharedText: await readSharedTexts(readPart, pathOf('sharedStrings')) };
}

function cellText({ t: type = 'n', s: style }: Attributes, value: string, book: Workbook): string {
  if (!value || type === 'e') return '';
  if (type === 's') return book.sharedText(Number(value));
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type === 'd') return dateText(new Date(value.slice(0, 10)));
  const number = type === 'n' ? Number(value) : NaN;
  if (Number.isNaN(number)) return value;
  const spell = book.spellings[Number(style)];
  return spell ? dateText(new Date(book.epoch + Math.round(number * DAY_MS)), spell) : String(number);
}

function readSheet(readPart: ReadPart, path: string, book: Workbook, packer: SheetPacker): Promise<void> {
  let [row, column, width, length] = [0, 0, 0, 0];
  let record: string[] = [];
  let cell: Attributes = {};
  let value = '';
  function checkLength(): void {
    if (length + value.length > LIMITS.charactersInRow) throw rowTooLong(row);
  }
  function endCell(): void {
    value = cellText(cell, value, book);
    checkLength();
    length += value.length;
    if (value.trim()) {
      if (column > LIMITS.columns) throw tooManyColumns();
      width = Math.max(width, column);
      if (row * width > LARGEST_GRID) throw fileErrors.SHEET_STRAY_CELL('file', { row });
      while (record.length < column) record.push('');
      record[column - 1] = value;
    }
    value = '';
  }
  return readPart(path, {
    open(name, attributes, parent) {
      if (name === 'row')
        [row, column, length, record] = [Number(/^\d{1,9}$/.exec(attributes.r ?? '')) || row + 1, 0, 0, []];
      if (parent === 'row') [cell, column] = [attributes, columnOf(attributes.r ?? '') || column + 1];
    },
    text(text, name, parent) {
      if (parent === 'c' ? name === 'v' : isText(name, parent)) value += text;
      checkLength();
    },
    close(name) {
      if (name === 'c') endCell();
      if (name === 'row') packer.addRow(row, record, (text) => cleanCell(unescaped(text)));
    },
  });
}

/** Streams each sheet, because a library that builds the grid takes memory by the cells' places, not their number. */
export async function readWorkbook(parts: Parts): Promise<SheetPacker> {
  const readPart: ReadPart = async (path, listener) => {
    if (parts.paths.includes(path.toLowerCase())) await parseXml(parts.content(path), listener);
  };
  const book = await openWorkbook(readPart);
  const packer = new SheetPacker();
  for (const { name, path } of book.sheets) {
    packer.startSheet(name);
    await readSheet(readPart, path, book, packer);
  }
  return packer;
}
