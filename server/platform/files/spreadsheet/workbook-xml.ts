import { SaxesParser } from 'saxes';
import { LONGEST_PIECE } from './workbook-parts.ts';

const DEEPEST_ELEMENT = 50;

export type Attributes = Partial<Record<string, string>>;

/** Elements are named without their namespace's prefix. */
interface XmlListener {
  open?: (name: string, attributes: Attributes, parent: string | undefined) => void;
  text?: (text: string, name: string | undefined, parent: string | undefined) => void;
  close?: (name: string) => void;
}

/** Streams one of the archive's XML files past the listener. One that is missing is read as empty. */
export type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

export async function parseXml(content: AsyncIterable<Buffer>, { open, text, close }: XmlListener): Promise<void> {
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
