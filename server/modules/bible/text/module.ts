import type { Module } from '../../../platform/module.ts';
import { installInBackground } from './actions/install.ts';
import { bibleCommands } from './command.ts';
import { BibleTranslation } from './entities/bible-translation.ts';
import { BibleVerse } from './entities/bible-verse.ts';
import { BibleChapterResolver } from './graphql/chapter.ts';
import { BibleInstallResolver } from './graphql/installing.ts';
import { BibleLookupResolver, BibleVerseResolver } from './graphql/reading.ts';

export const bibleText: Module = {
  entities: [BibleTranslation, BibleVerse],
  resolvers: [BibleVerseResolver, BibleLookupResolver, BibleChapterResolver, BibleInstallResolver],
  commands: bibleCommands,
  onServing: installInBackground,
};
