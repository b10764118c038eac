import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Language } from '#platform/text/locale.ts';
import type { PdfPage } from './page.ts';

interface PdfFacts {
  title: string;
  author: string;
  language: Language;
}

interface Catalogued {
  _root: { data: { ViewerPreferences: { data: object } } };
}

type Pages = Iterable<PdfPage> | AsyncIterable<PdfPage>;

async function* chunksOf({ title, author, language }: PdfFacts, pages: Pages): AsyncGenerator<Buffer> {
  const { default: PDFDocument } = await import('pdfkit');
  // No first font, which spares reading Helvetica for every document.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    lang: `${language}-US`,
    displayTitle: true,
    info: { Title: title, Author: author },
  });
  // Labels and fold marks line up only at actual size. pdfkit has no option for this.
  Object.assign((pdf as unknown as Catalogued)._root.data.ViewerPreferences.data, { PrintScaling: 'None' });
  for await (const { drawings, size } of pages) {
    pdf.addPage({ size: [size.width, size.height], margin: 0 });
    for (const drawing of drawings) drawing(pdf);
    const written = pdf.read() as Buffer | null;
    if (written) yield written;
    await setImmediate();
  }
  pdf.end();
  for await (const rest of pdf) yield rest as Buffer;
}

/** Takes a page at a time and lets other work in between, so a long document needs little memory and holds nobody up. */
export function writePdf(facts: PdfFacts, pages: Pages): Readable {
  return Readable.from(chunksOf(facts, pages));
}
