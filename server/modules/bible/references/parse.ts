import { createRequire } from 'node:module';
import type { bcv_parser as Parser } from 'bible-passage-reference-parser';
import { line, type OptionalString } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import { bibleErrors } from '../errors.ts';
import { BOOKS, findBook } from './books.ts';
import type { Osis } from './passage.ts';

export const LONGEST_REFERENCE = 200;

/** The library leaves its results untyped. */
interface Parsed {
  osis_and_indices: () => { osis: string; indices: number[] }[];
}

const parsers = new Map<Language, Parser>();

/** Loaded at first use, because the two grammars would slow every start. */
function parserFor(language: Language): Parser {
  const loaded = parsers.get(language);
  if (loaded) return loaded;
  const file = `bible-passage-reference-parser/cjs/${language}_bcv_parser.js`;
  const { bcv_parser } = createRequire(import.meta.url)(file) as { bcv_parser: new () => Parser };
  // The default numbering accepts 3 John 15, which none of our translations has.
  const parser = new bcv_parser().set_options({
    versification_system: 'kjv',
    book_alone_strategy: 'full',
    book_range_strategy: 'include',
    book_sequence_strategy: 'include',
  });
  parsers.set(language, parser);
  return parser;
}

const ORDINALS = [
  String.raw`1\.?(?:e?r[ao]?|st|[aoªº°])?|primer[ao]?|first|i`,
  String.raw`2\.?(?:d[ao]|nd|[aoªº°])?|segund[ao]|second|ii`,
  String.raw`3\.?(?:e?r[ao]?|rd|[aoªº°])?|tercer[ao]?|third|iii`,
];
const AFTER_ORDINAL = String.raw`\.?\s+(?:(?:carta|ep[ií]stola|libro)\s+)?(?:(?:de\s+los|de|a\s+los|a)\s+)?(?:san\s+)?`;

/** What may stand before a numbered book's name, such as "1ra de " or "Second ". Match it in any case. */
export const ORDINAL = `(?:${ORDINALS.join('|')})${AFTER_ORDINAL}`;

const ORDINAL_PATTERNS = ORDINALS.map(
  (spellings) => new RegExp(String.raw`(?<![\p{L}\d:.–-])(?:${spellings})${AFTER_ORDINAL}(?=\p{L})`, 'giu'),
);

/** The parser takes "1ra de Juan" for John's Gospel, and "3 al 12" for two verses or one. */
function tidied(typed: string): string {
  const text = typed
    .normalize('NFC')
    .replace(/(?<=\d)\s+(?:al?|hasta(?:\s+el)?)\s+(?=\d)/gi, '-')
    .replace(/(?<=\p{L}{3})\s+(?:a|hasta)\s+(?=\p{Lu})(?<!(?:[Cc]arta|[Ee]p[ií]stola|[Pp]rimera|[Ss]egunda) a )/gu, '-')
    .replace(/(?<=\d),?\s+del\s+(?=\d+-)/gi, ':')
    .replace(/^(?:s|st|sn|saint)\.?\s+(?=\p{L}{3})/iu, '')
    .replace(/[\s(]+(?:kjv|web|rvr?\s?\d{0,4})\)?$/i, '');
  return ORDINAL_PATTERNS.reduce((result, pattern, index) => result.replace(pattern, `${index + 1} `), text).trim();
}

const OTHER_NAMES = ['Psalm', 'Salmo', 'Song of Songs', 'Cantar de los Cantares', 'Revelations'];
const FULL_NAMES = new Set([...BOOKS.flatMap(({ name }) => [name.en, name.es]), ...OTHER_NAMES].map(fold));

export const isFullBookName = (text: string): boolean => FULL_NAMES.has(fold(tidied(text)).replace(/\s+/g, ' '));

const BETWEEN_BOOKS = /[-–—,]|\s(?:to|through|and|y)\s/i;

interface Match {
  osis: Osis;
  from: number;
  to: number;
}

/** Each language's parser matches part of the other's "1 John", so the longest match wins. */
function matchesIn(text: string, preferred: Language): Match[] {
  const languages: Language[] = preferred === 'en' ? ['en', 'es'] : ['es', 'en'];
  const found = languages
    .flatMap((language) => (parserFor(language).parse(text) as Parsed).osis_and_indices())
    .map(({ osis, indices: [from = 0, to = 0] }) => ({ osis, from, to }))
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  const kept: Match[] = [];
  for (const match of found) if (kept.every(({ from, to }) => match.to <= from || match.from >= to)) kept.push(match);
  return kept.sort((a, b) => a.from - b.from);
}

function readWhole(text: string, language: Language): Osis | undefined {
  const matches = matchesIn(text, language);
  const rest = matches.reduceRight((left, { from, to }) => `${left.slice(0, from)} ${left.slice(to)}`, text);
  if (matches.length === 0 || /[\p{L}\d]/u.test(rest.replace(/\b(?:and|y)\b/gi, ''))) return undefined;
  // An abbreviation with no chapter is more likely a word: "sal" is salt.
  const isBook = (name: string): boolean => isFullBookName(name) || findBook(name.trim()) !== undefined;
  const isWord = (part: string): boolean => !/\p{L}.*\d/u.test(part) && !part.split(BETWEEN_BOOKS).every(isBook);
  if (matches.some(({ from, to }) => isWord(text.slice(from, to)))) return undefined;
  return matches.map(({ osis }) => osis).join(',');
}

/** The passage that the whole text names, in either language. `language` only settles a tie, such as "Jo 3". */
export function parsePassage(typed: string, language: Language = 'en'): Osis | undefined {
  if (typed.length > LONGEST_REFERENCE) return undefined;
  const text = tidied(typed);
  // Many Spanish Bibles print "Juan 3,16".
  const withColon = text.replace(/^([^:,]+\s\d+),(?=\d+(?:[-–]\d+)?$)/, '$1:');
  const parts = text.split(/;\s*(?=(?:[123]\s*)?\p{L})/u).map((part) => readWhole(part, language));
  return (withColon !== text && readWhole(withColon, language)) || (parts.every(Boolean) ? parts.join(',') : undefined);
}

/** A validator that turns a reference, as people type it, into OSIS. */
export function passage(given: OptionalString): Osis {
  const text = line(LONGEST_REFERENCE)(given);
  const osis = parsePassage(text);
  if (!osis) throw bibleErrors.INVALID_PASSAGE(undefined, { text });
  return osis;
}
