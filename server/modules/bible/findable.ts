import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { matchingFolded } from '#platform/database/search.ts';
import type { OptionalString } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import type { Translation } from '#platform/text/translation.ts';
import { parsePassage } from './references/parse.ts';
import { chaptersOf, passageNames, type Osis, type Place } from './references/passage.ts';

/** A search token for a chapter. It is in capitals, so no typed word (always lower-cased) can match it. */
const chapterTag = ({ book, chapter }: Place): string =>
  `[${book.number}.${chapter}]`.replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(Number(digit)));

/** The value of a row's `searchText`. */
export function searchTextOf(passage: Osis | null, texts: (Translation | string)[]): string {
  const words = texts.map((text) => (typeof text === 'string' ? text : `${text.en} ${text.es}`));
  if (!passage) return fold(words.join(' '));
  return [fold([passageNames(passage), ...words].join(' ')), ...chaptersOf(passage).map(chapterTag)].join(' ');
}

/** Keeps the rows with every word. A reference, however it is written, finds the rows about its chapter. */
export function matchingSearch<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  typed: OptionalString,
): SelectQueryBuilder<Row> {
  const haystack = `${query.alias}.search_text`;
  const passage = typed && /\p{L}.*\d/u.test(typed.slice(0, 200)) && parsePassage(typed);
  const [chapter] = passage ? chaptersOf(passage) : [];
  if (!chapter) return matchingFolded(query, haystack, typed);
  return query.andWhere(`strpos(${haystack}, :chapterTag) > 0`, { chapterTag: chapterTag(chapter) });
}
