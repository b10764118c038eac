import { fold } from '#platform/text/fold.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import type { Language } from '#platform/text/locale.ts';
import { isFullBookName, ORDINAL, parsePassage } from './parse.ts';
import { passagePath, type Osis } from './passage.ts';

const BOOK = String.raw`song of (?:solomon|songs)|cantar de los cantares|\p{L}{2,16}\.?`;
const RANGE = String.raw`(?:\s?[-–]\s?|\sal\s)\d{1,3}(?::\d{1,3})?`;
const MORE_VERSES = String.raw`(?:,\s?\d{1,3}(?:[-–]\d{1,3})?(?![\d:]|\s\p{L}))*`;
const NUMBERS = String.raw`\d{1,3}(?::\d{1,3}(?:${RANGE})?${MORE_VERSES}|${RANGE})?`;
const CANDIDATE = new RegExp(
  String.raw`(?<![\p{L}\d])(${ORDINAL}|[123])?(${BOOK})\s(${NUMBERS})(?![\d%]|[:/.,]\d|\p{L}{2})`,
  'giu',
);

/** Matches a time or a unit after the numbers: "Mark 10:30 AM" and "Daniel 5 años" are not references. */
const COUNTED = new RegExp(
  String.raw`^\s?(?:[ap]\.?\s?m\b|o.clock|(?:minute|hour|day|week|month|year|time|dollar|minuto|hora|dia|semana|ano|peso)s?\b|(?:mes|meses|vez|veces|dolares|people|personas)\b)`,
);
const EVERYDAY_WORDS = new Set('am is he so es os la de da mi le na ha ma pa ti re mar sal mal dan sam tim'.split(' '));

function readsAsReference(book: string, numbers: string, before: string, after: string): boolean {
  if (COUNTED.test(fold(after))) return false;
  if (isFullBookName(book)) return true;
  const isMarked = /^\d|\.$/.test(book) || before.endsWith('(');
  return numbers.includes(':') ? isMarked || !EVERYDAY_WORDS.has(fold(book)) : /^\d/.test(book);
}

/** Where the reference starts within the candidate, and what it names. */
function referenceIn(candidate: RegExpExecArray, language: Language): [start: number, Osis] | undefined {
  const { index, input } = candidate;
  const [all, ordinal = '', book = '', numbers = ''] = candidate;
  const after = input.slice(index + all.length, index + all.length + 12);
  const read = (name: string): Osis | undefined =>
    readsAsReference(name, numbers, input.charAt(index - 1), after)
      ? parsePassage(`${name} ${numbers}`, language)
      : undefined;
  if (!/^\p{Lu}/u.test(book)) return undefined;
  const whole = read(ordinal + book);
  if (whole) return [index, whole];
  // "Week 1 Genesis 1" holds a reference, but a wrong "2 John 3:16" must not become the Gospel.
  const bare = ordinal && !/^j(?:ohn|uan|n)\b/i.test(book) && read(book);
  return bare ? [index + ordinal.length, bare] : undefined;
}

function linked(text: string, language: Language): string {
  const candidates = new RegExp(CANDIDATE);
  let html = '';
  let done = 0;
  for (let candidate = candidates.exec(text); candidate; candidate = candidates.exec(text)) {
    const reference = referenceIn(candidate, language);
    if (reference) {
      const [start, osis] = reference;
      html += `${text.slice(done, start)}<a href="${passagePath(osis)}">${text.slice(start, candidates.lastIndex)}</a>`;
      done = candidates.lastIndex;
    } else {
      // The number of "and 1" may begin "1 John 1:9".
      candidates.lastIndex -= candidate[3]?.length ?? 0;
    }
  }
  return html + text.slice(done);
}

/** `formattedHtml`, with each Bible reference as a link to the passage. */
export function htmlWithPassageLinks(text: string, language: Language): string {
  // The formatter escapes every angle bracket of the writer's, so these are all its own tags.
  return formattedHtml(text)
    .split(/(<a\b[^]*?<\/a>|<code\b[^]*?<\/code>|<[^>]*>)/)
    .map((piece, index) => (index % 2 === 0 ? linked(piece, language) : piece))
    .join('');
}
