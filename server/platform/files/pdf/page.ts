import type { Typeface } from './font-files.ts';
import type { Fonts } from './fonts.ts';

/** US Letter, in points. */
export const PAPER = { width: 612, height: 792 };

export interface TextStyle {
  typeface: Typeface;
  size: number;
  color: string;
  align?: 'left' | 'center' | 'right';
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  jpeg: Buffer;
  width: number;
  height: number;
}

/** pdfkit has this method, which its types do not say. */
type Opener = PDFKit.PDFDocument & { openImage: (bytes: Buffer) => Buffer };

/** So that a logo on every page is in the file once. */
const embedded = new WeakMap<Picture, WeakMap<PDFKit.PDFDocument, Buffer>>();

export type Drawing = (pdf: PDFKit.PDFDocument) => void;

/** One page, collected before it is drawn, so that a footer can count the pages that follow it. */
export class PdfPage {
  readonly drawings: Drawing[] = [];

  constructor(
    readonly fonts: Fonts,
    readonly size = PAPER,
  ) {}

  draw(drawing: Drawing): void {
    this.drawings.push(drawing);
  }

  rule(from: number, to: number, y: number, color: string, weight = 0.5): void {
    this.draw((pdf) => pdf.moveTo(from, y).lineTo(to, y).lineWidth(weight).stroke(color));
  }

  picture(picture: Picture, { x, y, width, height }: Box): void {
    this.draw((pdf) => {
      const copies = embedded.getOrInsert(picture, new WeakMap());
      const image = copies.getOrInsertComputed(pdf, () => (pdf as Opener).openImage(picture.jpeg));
      pdf.image(image, x, y, { width, height });
    });
  }

  /** One line with its baseline at `y`. Past `room` it is set smaller, so that no name is ever cut. */
  text(
    text: string,
    x: number,
    y: number,
    { typeface, color, align = 'left', ...style }: TextStyle,
    room = Infinity,
  ): void {
    const { fonts } = this;
    const natural = fonts.width(text, typeface, style.size);
    const size = style.size * Math.min(1, room / natural);
    this.draw((pdf) => {
      let left = x - Math.min(natural, room) * { left: 0, center: 0.5, right: 1 }[align];
      pdf.fillColor(color);
      for (const run of fonts.runs(text, typeface)) {
        // pdfkit takes an opened font, which its types do not say.
        pdf
          .font(run.font as unknown as Buffer, size)
          .text(run.text, left, y, { lineBreak: false, baseline: 'alphabetic' });
        left += run.ems * size;
      }
    });
  }
}

/** Breaks at spaces and line ends, and inside a word only when it is wider than a whole line. */
export function wrap(fonts: Fonts, text: string, { typeface, size }: TextStyle, room: number): string[] {
  const widthOf = (part: string): number => fonts.width(part, typeface, size);
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let [line, used] = ['', 0];
    for (const piece of paragraph.split(/(?<= )/).flatMap((word) => (widthOf(word) > room ? [...word] : word))) {
      if (line && used + widthOf(piece.trimEnd()) > room) {
        lines.push(line.trimEnd());
        [line, used] = ['', 0];
      }
      line += piece;
      used += widthOf(piece);
    }
    return [...lines, line];
  });
}
