import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { inOwnNumbers, inStandardNumbers } from '../numbering.ts';
import { chapterRows, remainder, type Chapter } from '../queries/reading.ts';
import { bibleInOtherLanguage, loadBibles } from '../queries/translations.ts';
import { chapterBeside, describePassage, osisOf, type Place } from '../references/passage.ts';
import { PassageType } from './passage.ts';
import { BibleChapterType, BibleRowType, BibleTranslationType, BibleVersionType } from './types.ts';

function shown({ language }: Context, { translation }: Chapter, at: Place | string | undefined): PassageType | null {
  return at ? describePassage(typeof at === 'string' ? at : osisOf(at), language, translation.code) : null;
}

@Resolver(() => BibleChapterType)
export class BibleChapterResolver {
  @FieldResolver(() => PassageType, { description: 'The whole chapter.' })
  passage(@Ctx() ctx: Context, @Root() chapter: Chapter): PassageType | null {
    return shown(ctx, chapter, chapter.place);
  }

  @FieldResolver(() => PassageType, { description: "What was asked for, in the translation's numbers." })
  asked(@Ctx() ctx: Context, @Root() chapter: Chapter): PassageType | null {
    return shown(ctx, chapter, chapter.asked);
  }

  @FieldResolver(() => PassageType, { nullable: true, description: 'What was asked for beyond this chapter.' })
  remainder(@Ctx() ctx: Context, @Root() chapter: Chapter): PassageType | null {
    return shown(ctx, chapter, remainder(chapter));
  }

  @FieldResolver(() => PassageType, { nullable: true, description: 'The chapter before.' })
  previous(@Ctx() ctx: Context, @Root() chapter: Chapter): PassageType | null {
    return shown(ctx, chapter, chapterBeside(chapter.place, -1));
  }

  @FieldResolver(() => PassageType, { nullable: true, description: 'The chapter after.' })
  next(@Ctx() ctx: Context, @Root() chapter: Chapter): PassageType | null {
    return shown(ctx, chapter, chapterBeside(chapter.place, 1));
  }

  @Rows(5)
  @FieldResolver(() => [BibleVersionType], { description: 'What was asked for, in each installed translation.' })
  async versions(@Ctx() ctx: Context, @Root() chapter: Chapter): Promise<BibleVersionType[]> {
    const standard = inStandardNumbers(chapter.translation.code, chapter.asked);
    return (await loadBibles(ctx)).map((translation) => ({
      translation,
      passage: describePassage(inOwnNumbers(translation.code, standard), ctx.language, translation.code),
    }));
  }

  @FieldResolver(() => BibleTranslationType, { nullable: true, description: "The other language's default." })
  parallel(@Ctx() ctx: Context, @Root() { translation }: Chapter): Promise<BibleTranslationType | undefined> {
    return bibleInOtherLanguage(ctx, translation);
  }

  @Rows(176)
  @FieldResolver(() => [BibleRowType], { description: 'Its verses; none if the translation lacks the chapter.' })
  async rows(
    @Ctx() ctx: Context,
    @Root() chapter: Chapter,
    @Arg('withParallel', () => Boolean, { defaultValue: false }) withParallel: boolean,
  ): Promise<BibleRowType[]> {
    return chapterRows(ctx, chapter, withParallel ? await bibleInOtherLanguage(ctx, chapter.translation) : undefined);
  }
}
