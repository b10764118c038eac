import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const SAMPLE_BYTES = 4096;

function wideEncoding(bytes: Buffer): string | undefined {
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

/** Line by line, because a file that was pasted together can hold UTF-8 beside an older encoding. */
function decodeLegacy(bytes: Buffer): string {
  const lines = bytes.toString('latin1').split(/(?<=[\r\n])/);
  const isLegacy = lines.map((line) => /[\x80-\xff]/.test(line) && !isUtf8(Buffer.from(line, 'latin1')));
  const sample = Buffer.from(lines.filter((_, index) => isLegacy[index]).join(''), 'latin1');
  const isMac = plausibility(iconv.decode(sample, 'macintosh')) > plausibility(iconv.decode(sample, 'windows-1252'));
  const legacy = isMac ? 'macintosh' : 'windows-1252';
  return lines
    .map((line, index) => iconv.decode(Buffer.from(line, 'latin1'), isLegacy[index] ? legacy : 'utf8'))
    .join('');
}

/** Reads UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, whichever the bytes are. */
export function decodeText(bytes: Buffer): string {
  const encoding = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf8' : undefined);
  return encoding ? iconv.decode(bytes, encoding) : decodeLegacy(bytes);
}

/** Mends "JosÃ©", which is what Excel saves after it has opened UTF-8 as Windows-1252. */
export function mendDoubleEncoding(text: string): string {
  if (!/[ÃÂ][^ -~]|â€/.test(text)) return text;
  const bytes = Buffer.concat(
    [...text].map((letter) => iconv.encode(letter, letter <= 'ÿ' ? 'latin1' : 'windows-1252')),
  );
  return isUtf8(bytes) && !bytes.includes('?') ? bytes.toString() : text;
}
