import { fold } from '#platform/text/fold.ts';
import { LANGUAGES, type Bilingual, type Language } from '#platform/text/locale.ts';

/** The headings that mean each field, separated by commas. Of several columns, the earlier heading is preferred. */
export type Vocabulary<Field extends string> = Record<Field, Bilingual>;

interface Meaning<Field> {
  field: Field;
  rank: number;
  language: Language;
}

export type Recognise<Field> = (heading: string) => Meaning<Field> | undefined;

const FILLERS = /^(of|the|your|de|del|la|el|su|y|and|s|number|num|numero|primary|principal|main|\d)$/;
const HINTS = /\b[mdya]{1,4}([/.-][mdya]{1,4}){1,2}\b|\b(optional|required|opcional|obligatorio)\b/gi;
const LONGEST_HEADING = 80;

/** Two spellings of a heading are the same when their letters agree, or their words do in any order. */
function keysOf(heading: string): string[] {
  const spaced = fold(heading.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' '));
  const words = (spaced.match(/[a-z\d]+/g) ?? []).filter((word) => !FILLERS.test(word));
  return [spaced.replace(/[^a-z]/g, ''), words.join(''), words.toSorted().join(' ')].filter(Boolean);
}

/** Matches whole headings only, so that "Emergency phone" is never taken for someone's own. */
export function recogniser<Field extends string>(vocabulary: Vocabulary<Field>): Recognise<Field> {
  const meanings = new Map<string, Meaning<Field>>();
  for (const language of LANGUAGES) {
    for (const field of Object.keys(vocabulary) as Field[]) {
      vocabulary[field][language].split(',').forEach((heading, rank) => {
        for (const key of keysOf(heading)) if (!meanings.has(key)) meanings.set(key, { field, rank, language });
      });
    }
  }
  const lookUp: Recognise<Field> = (text) =>
    keysOf(text)
      .map((key) => meanings.get(key))
      .find(Boolean);

  return (heading) => {
    if (heading.length > LONGEST_HEADING) return undefined;
    const bare = heading.replace(HINTS, '');
    const whole = lookUp(bare);
    if (whole) return whole;
    // "Phone / Teléfono" says one thing twice.
    const parts = bare.split(/[/()]| - /).filter((part) => /\p{L}/u.test(part));
    const [first, ...others] = parts.map(lookUp);
    if (!first || others.some((other) => !other || (other.field !== first.field && other.language === first.language)))
      return undefined;
    return { ...first, language: others.some((other) => other?.language === 'es') ? 'es' : first.language };
  };
}

export function countFields<Field>(cells: string[], recognise: Recognise<Field>): number {
  return new Set(cells.flatMap((cell) => recognise(cell)?.field ?? [])).size;
}
