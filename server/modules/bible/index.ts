import type { Module } from '#platform/module.ts';
import { installInBackground } from './actions/install.ts';
import { bibleCommands } from './commands.ts';
import { BibleTranslation } from './entities/bible-translation.ts';
import { BibleVerse } from './entities/bible-verse.ts';
import { BibleChapterResolver } from './graphql/chapter.ts';
import { BibleInstallResolver } from './graphql/installing.ts';
import { BibleLookupResolver, BibleVerseResolver } from './graphql/reading.ts';

export { bibleErrors } from './errors.ts';
export { matchingSearch, searchTextOf } from './findable.ts';
export { PassageType } from './graphql/passage.ts';
export { inOwnNumbers } from './numbering.ts';
export { countLanguagesWithoutBible } from './queries/translations.ts';
export { loadQuotation, rangesOf, versesIn } from './queries/verses.ts';
export { BOOKS } from './references/books.ts';
export { htmlWithPassageLinks } from './references/links.ts';
export { parsePassage, passage } from './references/parse.ts';
export {
  chapterBeside,
  chaptersOf,
  describePassage,
  osisOf,
  osisOfSpans,
  passageName,
  spansOf,
  type Osis,
  type Place,
  type Span,
} from './references/passage.ts';

export const bible: Module = {
  entities: [BibleTranslation, BibleVerse],
  resolvers: [BibleVerseResolver, BibleLookupResolver, BibleChapterResolver, BibleInstallResolver],
  commands: bibleCommands,
  onServing: installInBackground,
};
