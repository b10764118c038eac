import { bibleErrors } from '../errors.ts';
import { findBook } from '../references/books.ts';
import { keyOf, LAST_VERSE, type VerseKey } from '../references/verse-keys.ts';
import { entriesOf, type Testament } from './entries.ts';
import { verseText, type VerseText } from './osis-text.ts';
import { readSettings, type ModuleSettings } from './settings.ts';

const LONGEST_VERSE = 5_000;
const MOST_VERSES = 33_000;
/** In one testament. The King James's Old has 3.2 million. */
const MOST_CHARACTERS = 5_000_000;

/** By path from the module's root, in lower case. */
export type ModuleFiles = Map<string, Buffer>;

export interface SwordModule {
  settings: ModuleSettings;
  verses: Map<VerseKey, VerseText>;
}

export const SETTINGS_FILE = /(?:^|\/)mods\.d\/[^/.][^/]*\.conf$/;
export const DATA_FILE = /(?:^|\/)[on]t\.[bcv]z[svz]$/;

function testamentsIn(files: ModuleFiles, folder: string): Testament[] {
  return ['ot', 'nt'].flatMap((testament) => {
    const parts = ['s', 'v', 'z'].map((part) =>
      ['b', 'c', 'v'].map((size) => files.get(`${folder}${testament}.${size}z${part}`)).find(Boolean),
    );
    const [blocks, index, data] = parts;
    if (blocks && index && data) return { blocks, index, data };
    if (parts.some(Boolean)) throw bibleErrors.BIBLE_MODULE_DAMAGED();
    return [];
  });
}

const BOUNDARY = /<\/?chapter\b[^<>]*>|<div\b[^<>]*>/g;

interface Boundary {
  at: number;
  isEnd: boolean;
  osisId: string;
}

/** Where books and chapters begin and end within an entry. */
function boundariesIn(entry: string): Boundary[] {
  return [...entry.matchAll(BOUNDARY)]
    .filter(([tag]) => !tag.startsWith('<div') || tag.includes('type="book"'))
    .map(({ 0: tag, index }) => ({
      at: index,
      isEnd: tag.startsWith('</') || tag.includes(' eID='),
      osisId: /osisID="([^"]*)"/.exec(tag)?.[1] ?? '',
    }));
}

/** The key before a chapter's first verse; undefined for a book's head, or a book outside the 66. */
function chapterStart(osisId: string): VerseKey | undefined {
  const [, name = '', digits] = /^(\w+)\.(\d{1,3})$/.exec(osisId) ?? [];
  const [book, chapter] = [findBook(name), Number(digits)];
  return book && chapter >= 1 && chapter <= book.chapters ? keyOf(book.number, chapter, 0) : undefined;
}

/** A chapter marker names the chapter and its verses follow in order, so no table of verse counts is needed. */
function addVerses(verses: SwordModule['verses'], testament: Testament, settings: ModuleSettings): void {
  let key: VerseKey | undefined;
  let characters = 0;
  for (const entry of entriesOf(testament, settings)) {
    const boundaries = boundariesIn(entry);
    const [first] = boundaries;
    if (first && !first.isEnd) {
      key = chapterStart(boundaries.findLast(({ isEnd }) => !isEnd)?.osisId ?? '');
    } else if (key !== undefined) {
      key += 1;
      // What follows a chapter's end is no part of its last verse: the WEB keeps its glossary there.
      const verse = verseText(entry.slice(0, first?.at), settings.language);
      const length = verse.text.length + verse.heading.length;
      if (length > LONGEST_VERSE || verses.size > MOST_VERSES || (characters += length) > MOST_CHARACTERS)
        throw bibleErrors.BIBLE_MODULE_DAMAGED();
      if (verse.text && !verses.has(key)) verses.set(key, verse);
      if (first || key % 1e3 === LAST_VERSE) key = undefined;
    }
  }
}

export function readModule(files: ModuleFiles): SwordModule {
  const [found, other] = [...files].filter(([path]) => SETTINGS_FILE.test(path));
  if (!found) throw bibleErrors.NOT_A_BIBLE_MODULE();
  if (other) throw bibleErrors.SEVERAL_BIBLE_MODULES();
  const settings = readSettings(found[1]);
  // A module that was unpacked and zipped again gains a folder around it.
  const root = found[0].replace(/mods\.d\/[^/]+$/, '');
  const verses: SwordModule['verses'] = new Map();
  for (const testament of testamentsIn(files, root + settings.folder)) addVerses(verses, testament, settings);
  if (verses.size === 0) throw bibleErrors.BIBLE_MODULE_DAMAGED();
  return { settings, verses };
}
