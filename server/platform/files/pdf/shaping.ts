import bidiFactory from 'bidi-js';
import type { Font, Glyph } from 'fontkit';
import { LRUCache } from 'lru-cache';

const RTL_LETTER = String.raw`(?:(?=[\p{L}\p{M}])[\p{scx=Arabic}\p{sc=Hebrew}])`;
const RTL_WORDS = new RegExp(`${RTL_LETTER}+`, 'gu');
const RTL_SCRIPT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** What is shaped at once. Amounts and check numbers seldom repeat, but their digits do. */
const PIECES = new RegExp(
  String.raw`${RTL_LETTER}+|\p{Nd}|\p{scx=Arabic}|\p{sc=Hebrew}|(?:(?!${RTL_LETTER})\P{Nd})+`,
  'gu',
);
/** Latin ligatures and joined accents would copy out of the PDF as other letters. */
const PLAIN = { liga: false, clig: false, calt: false, ccmp: false };

const bidi = bidiFactory();

/**
 * Puts a line's words where they stand on paper, from the left. A right-to-left word keeps its spelling, since shaping
 * joins its letters and turns it round. Each part between middle dots is ordered alone, or a year would join a name.
 */
export function visualOrder(line: string): string {
  if (!RTL_SCRIPT.test(line)) return line;
  const reorder = (part: string): string => bidi.getReorderedString(part, bidi.getEmbeddingLevels(part, 'ltr'));
  return line
    .split(' · ')
    .map((part) => reorder(part).replace(RTL_WORDS, (word) => [...word].reverse().join('')))
    .join(' · ');
}

interface Shaped {
  glyphs: Pick<Glyph, 'id' | 'advanceWidth' | 'codePoints'>[];
  positions: { xAdvance: number; yAdvance: number; xOffset: number; yOffset: number }[];
}

/** What pdfkit asks of a shaped word. It rescales the positions in place, so each caller gets copies. */
class ShapedWord implements Shaped {
  readonly glyphs: Shaped['glyphs'] = [];
  readonly positions: Shaped['positions'] = [];

  constructor(pieces: Shaped[]) {
    for (const { glyphs, positions } of pieces) {
      this.glyphs.push(...glyphs);
      for (const { xAdvance, yAdvance, xOffset, yOffset } of positions) {
        this.positions.push({ xAdvance, yAdvance, xOffset, yOffset });
      }
    }
  }

  get advanceWidth(): number {
    return this.positions.reduce((width, { xAdvance }) => width + xAdvance, 0);
  }
}

/** Shaping is most of the cost of a page, and pdfkit would repeat it for every document. */
export function rememberWords(font: Font, isLatin: boolean): Font {
  const [shape, cachedGlyph] = [font.layout.bind(font), font.getGlyph.bind(font)];
  const known = new LRUCache<string, Shaped>({ max: 4000 });
  function shaped(piece: string): Shaped {
    const { glyphs, positions, direction } = shape(piece, isLatin ? { ...PLAIN } : {});
    return {
      positions,
      // A reader turns a right-to-left line round letter by letter, a ligature's letters too.
      glyphs: glyphs.map(({ id, advanceWidth, codePoints }) => ({
        id,
        advanceWidth,
        codePoints: direction === 'rtl' ? [...codePoints].reverse() : codePoints,
      })),
    };
  }
  function remembered(piece: string): Shaped {
    const result = known.get(piece) ?? shaped(piece);
    known.set(piece, result);
    return result;
  }
  return Object.assign(font, {
    layout: (word: string) => new ShapedWord((word.match(PIECES) ?? []).map(remembered)),
    // fontkit caches a glyph with the character that first requested it. Met first as part of ñ, n would have none.
    getGlyph: (id: number, codePoints?: number[]) =>
      Object.assign(cachedGlyph(id, codePoints), codePoints && { codePoints }),
  });
}
