import { Arg, Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import type { BibleVerse } from '../entities/bible-verse.ts';
import { standardRange } from '../numbering.ts';
import { lookUp, type Lookup } from '../queries/reading.ts';
import { loadBibles } from '../queries/translations.ts';
import { MOST_VERSES, passageText } from '../queries/verses.ts';
import { searchVerses } from '../queries/word-search.ts';
import { BOOKS } from '../references/books.ts';
import { describePassage } from '../references/passage.ts';
import { osisAt, placeAt } from '../references/verse-keys.ts';
import { PassageType } from './passage.ts';
import {
  BibleBookType,
  BibleLookupType,
  BiblePassageType,
  BibleTranslationType,
  BibleVerseType,
  LookupArgs,
} from './types.ts';

const BibleVerseConnection = connectionOf('BibleVerse', BibleVerseType);

@Resolver(() => BibleVerseType)
export class BibleVerseResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => BiblePassageType, { description: `The text of a passage of up to ${MOST_VERSES} verses.` })
  biblePassage(
    @Ctx() ctx: Context,
    @Arg('reference', () => String, { description: 'As people type it in either language, such as `Salmo 23`.' })
    reference: string,
    @Arg('translation', () => String, {
      nullable: true,
      description: "`KJV`, `WEB`, `RV1909` or an uploaded one, whose own numbers then apply. Omitted, the language's.",
    })
    translation?: string | null,
  ): Promise<BiblePassageType> {
    return passageText(ctx, reference, translation);
  }

  @FieldResolver(() => Int, { description: 'Its number within the chapter, as the translation prints it.' })
  number(@Root() { key }: BibleVerse): number {
    return placeAt(key).verse;
  }

  @FieldResolver(() => PassageType, { description: 'Where it is in its translation.' })
  passage(@Ctx() { language }: Context, @Root() { key, translation }: BibleVerse): PassageType {
    return describePassage(osisAt(key), language, translation);
  }

  @FieldResolver(() => String, { description: 'Its place in the standard numbering, the same in every translation.' })
  anchor(@Root() { key, translation }: BibleVerse): string {
    return osisAt(standardRange(translation, key)[0]);
  }
}

@Resolver(() => BibleLookupType)
export class BibleLookupResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => [BibleTranslationType], { description: "What is installed. A language's first is its default." })
  bibleTranslations(@Ctx() ctx: Context): Promise<BibleTranslationType[]> {
    return loadBibles(ctx);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => [BibleBookType], { description: 'The 66 books in order.' })
  bibleBooks(@Ctx() { language }: Context): BibleBookType[] {
    return BOOKS.map((book) => ({ ...book, name: book.name[language] }));
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => BibleLookupType, { nullable: true, description: 'Opens or searches; null with no Bible installed.' })
  bibleLookup(@Ctx() ctx: Context, @Args(() => LookupArgs) args: LookupArgs): Promise<BibleLookupType | null> {
    return lookUp(ctx, args);
  }

  @Costs(COSTS.statement * 10)
  @FieldResolver(() => BibleVerseConnection, {
    description: 'The verses with every word, best first; from the other language if this one has none.',
  })
  matches(
    @Ctx() ctx: Context,
    @Root() { translation, words }: Lookup,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<BibleVerseType>> {
    return searchVerses(ctx, translation, words, page);
  }
}
