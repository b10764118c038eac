export type DocumentFormat = 'pdf' | 'rtf' | 'doc' | 'ppt' | 'xls' | 'docx' | 'pptx' | 'xlsx' | 'odt' | 'odp' | 'ods';

type Signs = [DocumentFormat, string][];

const OFFICE_PARTS: Signs = [
  ['docx', 'word/document'],
  ['pptx', 'ppt/presentation.xml'],
  ['xlsx', 'xl/workbook.xml'],
];
const OPEN_DOCUMENT_TYPES: Signs = [
  ['odt', 'text'],
  ['odp', 'presentation'],
  ['ods', 'spreadsheet'],
];
const OLD_OFFICE_STREAMS: Signs = [
  ['ppt', 'PowerPoint Document'],
  ['doc', 'WordDocument'],
  ['xls', 'Workbook'],
];
const OLD_OFFICE_START = 'd0cf11e0a1b11ae1';

const firstWith = (signs: Signs, has: (sign: string) => boolean): DocumentFormat | undefined =>
  signs.find(([, sign]) => has(sign))?.[0];

/** Only the list of names is read, so nothing is unpacked. */
async function namesInZip(bytes: Buffer): Promise<string[]> {
  const { unzipSync } = await import('fflate');
  const names: string[] = [];
  try {
    unzipSync(bytes, {
      filter({ name }) {
        if (names.push(name) > 10_000 || name.length > 1000) throw new RangeError('No document has such parts');
        return false;
      },
    });
    return names;
  } catch {
    return [];
  }
}

async function zippedFormat(bytes: Buffer): Promise<DocumentFormat | undefined> {
  const names = await namesInZip(bytes);
  if (names.some((name) => /vbaProject\.bin$|^Basic\//i.test(name))) return undefined;
  if (!names.includes('content.xml')) return firstWith(OFFICE_PARTS, (part) => names.some((n) => n.startsWith(part)));
  const start = bytes.toString('latin1', 0, 200);
  return firstWith(OPEN_DOCUMENT_TYPES, (type) => start.includes(`application/vnd.oasis.opendocument.${type}`));
}

/** An old Office file lists its streams in entries of 128 bytes, each led by its name. */
function hasStream(bytes: Buffer, name: string): boolean {
  const wanted = Buffer.from(name, 'utf16le');
  let at = 0;
  while (at < bytes.length && wanted.some((byte, index) => byte !== bytes[at + index])) at += 128;
  return at < bytes.length;
}

/** What the content is, whatever its name says. Undefined for anything else, a file cut short, or one with macros. */
export async function documentFormatOf(bytes: Buffer): Promise<DocumentFormat | undefined> {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith('PK\x03\x04')) return zippedFormat(bytes);
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (bytes.toString('hex', 0, 8) === OLD_OFFICE_START) {
    return hasStream(bytes, '_VBA_PROJECT')
      ? undefined
      : firstWith(OLD_OFFICE_STREAMS, (name) => hasStream(bytes, name));
  }
  return start.includes('%PDF-') && bytes.subarray(-4096).includes('%%EOF') ? 'pdf' : undefined;
}
