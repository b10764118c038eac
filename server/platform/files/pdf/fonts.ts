import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { STACKS, type FontFile, type Typeface } from './font-files.ts';

export interface TextRun {
  font: Font;
  text: string;
  /** Its width at a size of one point. */
  ems: number;
}

const STAND_IN = '?';
/** With the invisible break inside some Persian names, which the font lacks. */
const SPACES = /\s|(?<=\p{sc=Arabic})\u200c(?=\p{sc=Arabic})/gu;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

const cleaned = (text: string): string => text.normalize('NFC').replace(SPACES, ' ').replace(INVISIBLE, '');

export class Fonts {
  private readonly opened = new Map<FontFile, Font>();
  private readonly lines = new LRUCache<string, TextRun[]>({ max: 4000 });

  constructor(
    private readonly open: (file: FontFile) => Font,
    private readonly visualOrder: (line: string) => string,
  ) {}

  private fontFor(letter: string, typeface: Typeface): Font | undefined {
    for (const file of STACKS[typeface]) {
      if (file.letters?.test(letter) === false) continue;
      const font = this.opened.get(file) ?? this.open(file);
      this.opened.set(file, font);
      if (font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)) return font;
    }
    return undefined;
  }

  /** False when a letter, such as a Tamil one or an emoji, would be drawn as a question mark. */
  canDraw(text: string): boolean {
    return [...new Set(cleaned(text))].every((letter) => this.fontFor(letter, 'text'));
  }

  private split(line: string, typeface: Typeface): TextRun[] {
    const runs: TextRun[] = [];
    const letters = [...this.visualOrder(cleaned(line))];
    const fonts = letters.map((letter) => this.fontFor(letter, typeface));
    letters.forEach((wanted, index) => {
      const last = runs.at(-1);
      // A space between two words of one font stays in it, so that they copy out together and in order.
      const isWithin = wanted === ' ' && last && last.font === fonts[index + 1];
      const font = isWithin ? last.font : (fonts[index] ?? this.fontFor(STAND_IN, typeface));
      const letter = fonts[index] ? wanted : STAND_IN;
      if (last && last.font === font) last.text += letter;
      else if (font) runs.push({ font, text: letter, ems: 0 });
    });
    // Word by word, as pdfkit sets it.
    for (const run of runs)
      for (const word of run.text.split(/(?<= )/)) run.ems += run.font.layout(word).advanceWidth / run.font.unitsPerEm;
    return runs;
  }

  /** A line's stretches of one font, from the left. */
  runs(line: string, typeface: Typeface): TextRun[] {
    const key = `${typeface} ${line}`;
    const runs = this.lines.get(key) ?? this.split(line, typeface);
    this.lines.set(key, runs);
    return runs;
  }

  /** In points. */
  width(line: string, typeface: Typeface, size: number): number {
    return this.runs(line, typeface).reduce((width, { ems }) => width + ems, 0) * size;
  }
}

async function openFonts(): Promise<Fonts> {
  const [{ create }, { rememberWords, visualOrder }] = await Promise.all([import('fontkit'), import('./shaping.ts')]);
  const require = createRequire(import.meta.url);
  const open = ({ path, letters }: FontFile): Font =>
    rememberWords(create(readFileSync(require.resolve(`#fonts/${path}`))) as Font, !letters);
  return new Fonts(open, visualOrder);
}

let fonts: Promise<Fonts> | undefined;

/** Shared by every document. Each font is read when a text first needs it. */
export const loadFonts = (): Promise<Fonts> => (fonts ??= openFonts());
