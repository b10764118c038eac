import { extensionFor } from './upload.ts';

export type DocumentFormat = 'pdf' | 'rtf' | 'doc' | 'ppt' | 'xls' | 'docx' | 'pptx' | 'xlsx' | 'odt' | 'odp' | 'ods';

type Signs = [DocumentFormat, string][];

/** file-type gives up on these at a large picture, in a file that was written as a stream. */
const OFFICE_PARTS: Signs = [
  ['docx', 'word/document'],
  ['pptx', 'ppt/presentation.xml'],
  ['xlsx', 'xl/workbook.xml'],
];
const OLD_OFFICE_STREAMS: Signs = [
  ['ppt', 'PowerPoint Document'],
  ['doc', 'WordDocument'],
  ['xls', 'Workbook'],
];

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

/** An old Office file lists its streams in entries of 128 bytes, each led by its name. */
function hasStream(bytes: Buffer, name: string): boolean {
  const wanted = Buffer.from(name, 'utf16le');
  let at = 0;
  while (at < bytes.length && wanted.some((byte, index) => byte !== bytes[at + index])) at += 128;
  return at < bytes.length;
}

/** What the content is, whatever its name says. Undefined for anything else, a file cut short, or one with macros. */
export async function documentFormatOf(bytes: Buffer): Promise<DocumentFormat | undefined> {
  const ext = await extensionFor(bytes);
  if (ext === 'rtf') return ext;
  if (ext === 'cfb') {
    if (hasStream(bytes, '_VBA_PROJECT')) return undefined;
    return OLD_OFFICE_STREAMS.find(([, name]) => hasStream(bytes, name))?.[0];
  }
  // PDF viewers accept a few bytes before the signature.
  if (bytes.subarray(0, 16).includes('%PDF-')) return bytes.subarray(-4096).includes('%%EOF') ? 'pdf' : undefined;
  const names = bytes.toString('latin1', 0, 2) === 'PK' ? await namesInZip(bytes) : [];
  if (names.length === 0 || names.some((name) => /vbaProject\.bin$|^Basic\//i.test(name))) return undefined;
  if (ext === 'odt' || ext === 'odp' || ext === 'ods') return ext;
  return OFFICE_PARTS.find(([, part]) => names.some((name) => name.startsWith(part)))?.[0];
}
