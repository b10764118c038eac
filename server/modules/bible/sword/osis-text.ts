import MarkdownIt from 'markdown-it';
import type { Language } from '#platform/text/locale.ts';

export interface VerseText {
  text: string;
  /** Such as a psalm's title. */
  heading: string;
}

const { utils } = new MarkdownIt('zero');

const HEADINGS = new Set(['title', 'speaker']);
const BREAKS = new Set(['note', 'l', 'lg', 'lb', 'div', 'p', 'item', 'title', 'speaker', 'milestone']);

const ATTACHED_PRONOUN = /^(?:l[oae]s?|me|te|nos|os)(?!\p{L})/u;
const VERB = /[áéíóú]|(?:[aei][rd]|ndo)$|^(?:di|da|haz|he|vi)$/;
const NO_VERB =
  /^(?:él|ést[eao]s?|aquél|así|allí|aquí|mí|sí|tú|qué|más|según|también|cuánto|josué|jehová|jesús|lugar)$/;

/** What lies between two runs of text. */
interface Gap {
  isBreak: boolean;
  added?: 'opens' | 'closes';
}

/** The modules leave out the space at many tags, yet also put tags inside words: give</w>n, dános<…>lo. */
function needsSpace(before: string, after: string, gap: Gap, language: Language): boolean {
  if (!/^[\p{L}\d¿¡“‘(]/u.test(after) || /[\s¿¡“‘(—]$/.test(before)) return false;
  if (gap.isBreak || /[,.;:?!”)]$/.test(before)) return true;
  if (!gap.added || language !== 'es') return false;
  const word = /\p{L}*$/u.exec(before.toLowerCase())?.[0] ?? '';
  return !(gap.added === 'opens' && ATTACHED_PRONOUN.test(after) && VERB.test(word) && !NO_VERB.test(word));
}

function tidied(runs: string[]): string {
  return runs
    .join('')
    .replace(/\\\+?[a-z]{1,4}\*?|¶/g, '')
    .replace(/&#?\w{1,10};/g, (entity) => utils.unescapeAll(entity))
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .replace(/ (?=[,.;:?!])/g, '')
    .normalize('NFC')
    .trim();
}

/** One verse's OSIS as plain text, without footnotes, pilcrows or stray typesetting codes. */
export function verseText(osis: string, language: Language): VerseText {
  const text: string[] = [];
  const heading: string[] = [];
  let gap: Gap = { isBreak: false };
  let [notes, headings, hasText] = [0, 0, false];
  for (const [piece, slash, name] of osis.matchAll(/<(\/?)(\w+)\b[^<>]*>|[^<]+/g)) {
    if (name) {
      const step = slash ? -1 : piece.endsWith('/>') ? 0 : 1;
      if (name === 'note') notes = Math.max(0, notes + step);
      if (notes > 0) continue;
      if (HEADINGS.has(name)) headings = Math.max(0, headings + step);
      if (name === 'transChange') gap.added = slash ? 'closes' : 'opens';
      gap.isBreak ||= BREAKS.has(name);
    } else if (notes === 0 && !(headings > 0 && hasText)) {
      const runs = headings > 0 ? heading : text;
      const before = runs.at(-1)?.slice(-30);
      runs.push(before && needsSpace(before, piece, gap, language) ? ` ${piece}` : piece);
      hasText ||= headings === 0 && /\p{L}/u.test(piece);
      gap = { isBreak: false };
    }
  }
  return { text: tidied(text), heading: tidied(heading) };
}
