import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';

/** Each is also iconv-lite's name. */
export const ENCODINGS = ['utf8', 'utf16', 'utf32', 'windows1252', 'macRoman'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const GUESSES = ['ascii', 'UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'UTF-32', 'windows-1252', 'MacRoman'];
const PIECE_BYTES = 128 * 1024;

/** However it is spelled: "UTF-16LE", "mac-roman". */
export const encodingNamed = (name: string): Encoding | undefined =>
  ENCODINGS.find((each) => name.replace(/\W/g, '').toLowerCase().startsWith(each.toLowerCase()));

/** Null for plain ASCII, which leaves nothing to choose. */
export async function guessEncoding(bytes: Buffer): Promise<Encoding | null> {
  const { detect } = await import('jschardet');
  // It reads only the start of what it is given, and the first accent may come late.
  let start = 0;
  while (start < bytes.length && isAscii(bytes.subarray(start, start + 1024))) start += 1024;
  const sample = start < bytes.length ? bytes.subarray(start) : bytes;
  return encodingNamed(detect(sample, { detectEncodings: GUESSES, minimumThreshold: 0 }).encoding ?? '') ?? null;
}

export function* decodeText(bytes: Buffer, encoding: Encoding | null): Generator<string> {
  // iconv-lite takes "utf16" for little-endian, whatever the file's first bytes say.
  const isBigEndian = encoding === 'utf16' && (bytes[0] === 0xfe || bytes[0] === 0);
  const decoder = iconv.getDecoder(isBigEndian ? 'utf16be' : (encoding ?? 'utf8'));
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield decoder.write(bytes.subarray(start, start + PIECE_BYTES));
  }
  yield decoder.end() ?? '';
}
