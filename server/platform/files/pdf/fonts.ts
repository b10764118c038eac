import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { Font } from 'fontkit';
import { LRUCache } from 'lru-cache';

export type Typeface = 'text' | 'bold' | 'display';

const TEXT = 'source-sans-3/400Regular/SourceSans3_400Regular.ttf';

/** A letter is drawn by the first that has it. */
const STACKS: Record<Typeface, string[]> = {
  text: [TEXT],
  bold: ['source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf'],
  display: ['fraunces/400Regular/Fraunces_400Regular.ttf', TEXT],
};

interface Shaped {
  glyphs: unknown[];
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
function rememberWords(font: Font): void {
  const shape = font.layout.bind(font);
  const known = new LRUCache<string, Shaped>({ max: 4000 });
  function shaped(piece: string): Shaped {
    // Ligatures and joined accents would copy out of the PDF as other letters.
    const result = known.get(piece) ?? shape(piece, { liga: false, clig: false, calt: false, ccmp: false });
    known.set(piece, result);
    return result;
  }
  // Amounts and check numbers seldom repeat, but their digits do.
  const layout = (word: string): ShapedWord => new ShapedWord((word.match(/\d|\D+/g) ?? []).map(shaped));
  Object.assign(font, { layout });
}

async function openFont(name: string): Promise<Font> {
  const { create } = await import('fontkit');
  const font = create(await readFile(createRequire(import.meta.url).resolve(`@expo-google-fonts/${name}`))) as Font;
  // fontkit caches a glyph with the character that first requested it. Met first as part of ñ, n would have none.
  for (const codePoint of font.characterSet) if (codePoint >= 0x20) font.glyphForCodePoint(codePoint);
  rememberWords(font);
  return font;
}

export interface TextRun {
  font: Font;
  text: string;
}

const STAND_IN = '?';

export class Fonts {
  private readonly letters = new Map<Font, Set<number>>();
  private readonly widths = new LRUCache<string, number>({ max: 4000 });

  constructor(private readonly stacks: Record<Typeface, Font[]>) {
    for (const font of Object.values(stacks).flat()) this.letters.set(font, new Set(font.characterSet));
  }

  private fontFor(letter: string, typeface: Typeface): Font | undefined {
    return this.stacks[typeface].find((font) => this.letters.get(font)?.has(letter.codePointAt(0) ?? 0));
  }

  private static lettersOf(text: string): string[] {
    return [
      ...text
        .normalize('NFC')
        .replace(/\p{Cf}/gu, '')
        .replace(/\s/g, ' '),
    ];
  }

  /** False when a letter, such as a Chinese or Arabic one, would be drawn as a question mark. */
  canDraw(text: string): boolean {
    return Fonts.lettersOf(text).every((letter) => this.fontFor(letter, 'text'));
  }

  runs(text: string, typeface: Typeface): TextRun[] {
    const runs: TextRun[] = [];
    for (const wanted of Fonts.lettersOf(text)) {
      const letter = this.fontFor(wanted, typeface) ? wanted : STAND_IN;
      const [font, last] = [this.fontFor(letter, typeface), runs.at(-1)];
      if (last && last.font === font) last.text += letter;
      else if (font) runs.push({ font, text: letter });
    }
    return runs;
  }

  /** In points. Word by word, as pdfkit sets it. */
  width(text: string, typeface: Typeface, size: number): number {
    const key = `${typeface} ${text}`;
    let ems = this.widths.get(key);
    if (ems === undefined) {
      ems = 0;
      for (const { font, text: run } of this.runs(text, typeface))
        for (const word of run.split(/(?<= )/)) ems += font.layout(word).advanceWidth / font.unitsPerEm;
      this.widths.set(key, ems);
    }
    return ems * size;
  }
}

async function openFonts(): Promise<Fonts> {
  const opened = new Map<string, Font>();
  for (const name of new Set(Object.values(STACKS).flat())) {
    opened.set(name, await openFont(name));
    await setImmediate();
  }
  const stack = (typeface: Typeface): Font[] => STACKS[typeface].flatMap((name) => opened.get(name) ?? []);
  return new Fonts({ text: stack('text'), bold: stack('bold'), display: stack('display') });
}

let fonts: Promise<Fonts> | undefined;

/** Read on first use, and shared by every document. */
export const loadFonts = (): Promise<Fonts> => (fonts ??= openFonts());
