import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { fileErrors } from './errors.ts';
import { LIMITS } from './sheet.ts';

const MOST_PARTS = 10_000;
const DEEPEST_ELEMENT = 50;
/** Of one tag, text or comment, which the parser holds whole. A cell has at most 32,767 characters. */
const LONGEST_PIECE = 1024 * 1024;

export type Attributes = Partial<Record<string, string>>;

/** Elements are named without their namespace's prefix. */
interface XmlListener {
  open?: (name: string, attributes: Attributes, parent: string | undefined) => void;
  text?: (text: string, name: string | undefined, parent: string | undefined) => void;
  close?: (name: string) => void;
}

/** Streams one of the archive's XML files past the listener. One that is missing is read as empty. */
export type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

async function parseXml(content: AsyncIterable<Buffer>, { open, text, close }: XmlListener): Promise<void> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const path: string[] = [];
  let sinceTag = 0;
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    open?.(name, tag.attributes, path.at(-1));
    if (path.push(name) > DEEPEST_ELEMENT) throw new RangeError('The elements are nested too deep');
  });
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    sinceTag = 0;
    close?.(name);
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (piece) => text?.(piece, path.at(-1), path.at(-2)));
  // Programs write small faults, such as a control character, that Excel overlooks.
  parser.on('error', ({ message }) => {
    if (!/disallowed character|malformed character entity/.test(message)) throw new SyntaxError(message);
  });
  const decoder = new TextDecoder();
  for await (const chunk of content) {
    if ((sinceTag += chunk.length) > LONGEST_PIECE) throw new RangeError('An element is too long');
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
}

function checkUnpacked(size: number): void {
  const limit = LIMITS.unpackedMegabytes;
  if (size > limit * 1024 * 1024) throw fileErrors.SHEET_UNPACKS_TOO_LARGE('file', { limit });
}

/** Sizes are added up from the archive's index before anything is unpacked, and no part may outgrow its own. */
export async function openParts(bytes: Buffer): Promise<ReadPart> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MOST_PARTS) throw new RangeError('The archive has too many parts');
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    if (/\.(xml|rels)$/i.test(entry.fileName)) entries.set(entry.fileName.toLowerCase(), entry);
  }
  checkUnpacked([...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0));
  let read = 0;
  return async (path, listener) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    // Many sheets can name one part.
    checkUnpacked((read += entry.uncompressedSize));
    await parseXml(await zip.openReadStreamPromise(entry), listener);
  };
}
