import { wrap, type Box, type PdfPage, type TextStyle } from '#platform/files/pdf/page.ts';

export type Line = [text: string, style: TextStyle];

const LEADING = 1.2;
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.62, 0.54, 0.45, 0.35];

const heightOf = (lines: Line[]): number => lines.reduce((height, [, { size }]) => height + size * LEADING, 0);

/**
 * Sets lines in the middle of a box's height, as large as fits, so that nothing is cut. A line breaks only when it would
 * otherwise shrink below `breaksAt` of its size, and an email address never.
 */
export function drawFitted(page: PdfPage, given: Line[], box: Box, breaksAt: number): void {
  let lines = given;
  for (const scale of SCALES) {
    lines = given.flatMap(([text, full]) => {
      const style = { ...full, size: full.size * scale };
      const parts = /^\S+@\S+$/.test(text) ? [text] : wrap(page.fonts, text, style, box.width);
      return parts.map((part): Line => [part, style]);
    });
    if ((lines.length === given.length || scale <= breaksAt) && heightOf(lines) <= box.height) break;
  }
  let top = box.y + (box.height - heightOf(lines)) / 2;
  for (const [text, style] of lines) {
    page.text(text, box.x, top + style.size * 0.92, style, box.width);
    top += style.size * LEADING;
  }
}
