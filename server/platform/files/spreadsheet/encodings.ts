import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const SAMPLE_BYTES = 4096;
const PIECE_BYTES = 64 * 1024;

export function wideEncoding(bytes: Buffer): 'utf16' | 'utf32' | undefined {
  const mark = bytes.subarray(0, 4).toString('hex');
  if (mark === 'fffe0000' || mark === '0000feff') return 'utf32';
  if (/^(fffe|feff)/.test(mark)) return 'utf16';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // Without a mark, Latin text in UTF-16 shows as a zero in every other byte.
  return sample.filter((byte) => byte === 0).length > sample.length / 3 ? 'utf16' : undefined;
}

/** The wrong one of two encodings turns accented letters into symbols, rare letters and capitals inside words. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    2 * count(/[áéíóúñüÁÉÍÓÚÑ]/g) +
    count(/[àâãçèêëïôõöäåøß]/g) +
    3 * count(/(?<=(?<!\p{L})[ODL])’(?=\p{Lu})|’(?=s\b)|(?<= )[–—](?= )|(?<!\p{L})“|”(?!\p{L})/gu) -
    3 * count(/(?<=\p{Ll})[À-Þ]|(?<=\p{Lu})[ß-ÿ](?=\p{Lu})/gu)
  );
}

/** Each ends at a line break, unless a line is longer than any row may be. */
function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const ahead = bytes.subarray(start + PIECE_BYTES, start + 8 * PIECE_BYTES);
    const lineEnd = ahead.findIndex((byte) => byte === 10 || byte === 13);
    const end = start + PIECE_BYTES + (lineEnd < 0 ? ahead.length : lineEnd + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

const isLegacy = (line: string): boolean => /[\x80-\xff]/.test(line) && !isUtf8(Buffer.from(line, 'latin1'));

/** Line by line, because a file that was pasted together can hold UTF-8 beside an older encoding. */
function* decodeLegacy(bytes: Buffer): Generator<string> {
  let legacy: 'macintosh' | 'windows-1252' | undefined;
  for (const piece of piecesOf(bytes)) {
    const lines = piece.toString('latin1').match(/[^\r\n]+|[\r\n]+/g) ?? [];
    const sample = legacy ? undefined : Buffer.from(lines.filter(isLegacy).join('\n'), 'latin1');
    if (sample?.length) {
      const score = (encoding: 'macintosh' | 'windows-1252'): number => plausibility(iconv.decode(sample, encoding));
      legacy = score('macintosh') > score('windows-1252') ? 'macintosh' : 'windows-1252';
    }
    yield lines.map((line) => iconv.decode(Buffer.from(line, 'latin1'), (isLegacy(line) && legacy) || 'utf8')).join('');
  }
}

/** Reads UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, whichever the bytes are, a piece at a time. */
export function* decodeText(bytes: Buffer): Generator<string> {
  const encoding = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf8' : undefined);
  if (!encoding) return void (yield* decodeLegacy(bytes));
  const decoder = iconv.getDecoder(encoding);
  for (const piece of piecesOf(bytes)) yield decoder.write(piece);
  yield decoder.end() ?? '';
}

/** Mends "JosÃ©", which is what Excel saves after it has opened UTF-8 as Windows-1252. */
export function mendDoubleEncoding(text: string): string {
  if (!/[ÃÂ][^ -~]|â€/.test(text)) return text;
  const bytes = Buffer.concat(
    [...text].map((letter) => iconv.encode(letter, letter <= 'ÿ' ? 'latin1' : 'windows-1252')),
  );
  return isUtf8(bytes) && !bytes.includes('?') ? bytes.toString() : text;
}
