import { StringDecoder } from 'node:string_decoder';
import { LIMITS } from './sheet.ts';
import { rowTooLong, Tally, tooManyCells, tooManyColumns, tooManySheets, tooMuchText } from './tally.ts';
import { columnOf, LONGEST_PIECE, MOST_STYLES, type Parts } from './workbook-parts.ts';

/** Matches a run of empty strings, the end of a string, a phonetic guide, or part of a string's text. */
const IN_TEXTS = /((?:<si\/>)+)|<\/si>|<rPh [^<>]*><t>|<t(?: [^<>]*)?>([^<]*)/g;
/** The start of a row, with its number; or a cell that has a value, with its column and type. */
const IN_SHEET =
  /<row\b(?: r="(\d{1,9})")?|<c(?: r="([A-Z]{1,3})\d+")?(?: s="\d+")?(?: t="(\w+)")?>(?:<f>[^<]*<\/f>)?<(?:v|is><t(?: [^<>]*)?)>([^<]+)/g;

/** Pieces of a part's XML, each cut at the end of an element. */
async function* piecesOf(parts: Parts, path: string): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let rest = '';
  for await (const chunk of parts.content(path)) {
    const xml = rest + decoder.write(chunk);
    const from = Math.max(0, xml.lastIndexOf('<'));
    const isEnd = xml.startsWith('</', from) || xml.includes('/>', from);
    const cut = isEnd ? from : Math.max(0, xml.lastIndexOf('</'), xml.lastIndexOf('/>') + 2);
    rest = xml.slice(cut);
    if (rest.length > 2 * LONGEST_PIECE) throw new RangeError('An element is too long');
    yield xml.slice(0, cut);
  }
  yield rest;
}

async function hasMore(parts: Parts, path: string, tag: RegExp, most: number): Promise<boolean> {
  let count = 0;
  for await (const xml of piecesOf(parts, path)) if ((count += xml.match(tag)?.length ?? 0) > most) return true;
  return false;
}

const lengthOf = (text: string): number => (text.includes('&') ? text.replace(/&#?\w+;/g, '&') : text).length;
const isFilled = (text: string): boolean => /^\s*(?!_x|&#)[!-~\p{L}]/u.test(text);

/** The length of each shared text, without what may be blank. */
async function sharedLengths(parts: Parts): Promise<Int32Array> {
  const lengths = new Int32Array(LIMITS.cells + 1);
  let [count, total] = [0, 0];
  for await (const xml of piecesOf(parts, 'xl/sharedstrings.xml')) {
    for (const { 0: tag, 1: empties, 2: text } of xml.matchAll(IN_TEXTS)) {
      if (empties) count += empties.length / '<si/>'.length;
      else if (tag === '</si>') count += 1;
      else if (text) {
        const length = lengthOf(text);
        if (isFilled(text)) lengths[count] = (lengths[count] ?? 0) + length;
        if ((total += length) > LIMITS.characters) throw tooMuchText();
      }
      if (count > LIMITS.cells) throw tooManyCells();
    }
  }
  return lengths;
}

async function skimSheet(pieces: AsyncIterable<string>, shared: Int32Array, tally: Tally): Promise<void> {
  let [row, column, filled, length] = [0, 0, 0, 0];
  function skim(xml: string): void {
    for (let match; (match = IN_SHEET.exec(xml));) {
      const { 1: number, 2: letters, 3: type = 'n', 4: value } = match;
      if (value === undefined) {
        tally.addRow(filled, length);
        row = Number(number) || row + 1;
        column = filled = length = 0;
        continue;
      }
      column = letters ? columnOf(letters) : column + 1;
      let size = type === 'e' ? 0 : 1;
      if (type === 's') size = shared[Number(value)] ?? 0;
      else if (type === 'str' || type === 'inlineStr') size = isFilled(value) ? lengthOf(value) : 0;
      if (size === 0) continue;
      if ((filled = column) > LIMITS.columns) throw tooManyColumns();
      if ((length += size) > LIMITS.charactersInRow) throw rowTooLong(row);
    }
  }
  tally.startSheet();
  for await (const xml of pieces) {
    IN_SHEET.lastIndex = 0;
    skim(xml);
  }
  tally.addRow(filled, length);
}

/**
 * Refuses a workbook that is past a limit, at a small part of the cost of parsing it. It knows only how spreadsheet
 * programs usually write; what is written another way goes uncounted, and the parser decides.
 */
export async function skimWorkbook(parts: Parts): Promise<void> {
  if (await hasMore(parts, 'xl/workbook.xml', /<sheet /g, LIMITS.sheets)) throw tooManySheets();
  // Named styles are written the same way, and may be as many again.
  if (await hasMore(parts, 'xl/styles.xml', /<xf\b/g, 2 * MOST_STYLES)) throw new RangeError('Too many styles');
  const [shared, tally] = [await sharedLengths(parts), new Tally()];
  for (const path of parts.paths.filter((each) => /^xl\/worksheets\/[^/]+$/.test(each))) {
    await skimSheet(piecesOf(parts, path), shared, tally);
  }
}
