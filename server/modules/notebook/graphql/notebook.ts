import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { PassageType } from '#modules/bible';
import { ViewerType } from '#modules/identity';
import { loadPublishedGuide, StudyGuideType } from '#modules/study-guides';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import type { LongText } from '#platform/graphql/long-text.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { saveEntry } from '../actions/save-entry.ts';
import type { StudyEntry } from '../entities/study-entry.ts';
import { entriesAt, entryPassage, listEntries, valueOf } from '../queries/entries.ts';
import { notebookAsText, notebookPart, type NotebookPart } from '../queries/export.ts';
import { EntryListArgs, NotebookPartType, StudyEntryInput, StudyEntryType, VALUE } from './types.ts';

const StudyEntryConnection = connectionOf('StudyEntry', StudyEntryType);

@ObjectType({ description: 'The outcome of saving an entry.' })
class StudyEntryPayload extends Payload {
  @Field(() => StudyEntryType, { nullable: true, description: 'As stored, with anything that another device added.' })
  entry?: StudyEntryType;
}

@Resolver(() => StudyEntryType)
export class StudyEntryResolver {
  @FieldResolver(() => String, { description: `${VALUE} Empty once removed.` })
  value(@Ctx() ctx: Context, @Root() entry: StudyEntry): string | LongText {
    return valueOf(ctx, entry);
  }

  @FieldResolver(() => PassageType, {
    nullable: true,
    description: 'Its place in its translation; null for an answer.',
  })
  passage(@Ctx() ctx: Context, @Root() entry: StudyEntry): PassageType | null {
    return entryPassage(ctx, entry);
  }

  @FieldResolver(() => StudyGuideType, { nullable: true, description: "An answer's guide, while it is published." })
  guide(@Ctx() ctx: Context, @Root() { guideId }: StudyEntry): Promise<StudyGuideType | null> | null {
    return guideId ? loadPublishedGuide(ctx, guideId) : null;
  }

  @SignedIn()
  @Mutation(() => StudyEntryPayload, { description: "Adds, changes or removes an entry of one's own. Safe to repeat." })
  async studyEntrySave(
    @Ctx() ctx: Context,
    @Arg('input', () => StudyEntryInput) input: StudyEntryInput,
  ): Promise<StudyEntryPayload> {
    return { entry: await saveEntry(ctx, input) };
  }
}

@Resolver(() => ViewerType)
export class NotebookResolver {
  @SignedIn()
  @FieldResolver(() => StudyEntryConnection, { description: 'Their notebook, the last saved first.' })
  studyEntries(@Ctx() ctx: Context, @Args(() => EntryListArgs) args: EntryListArgs): Promise<Page<StudyEntryType>> {
    return listEntries(ctx, args);
  }

  @SignedIn()
  @Rows(200)
  @FieldResolver(() => [StudyEntryType], { description: 'Their entries at up to 200 anchors, removed ones included.' })
  studyEntriesAt(@Ctx() ctx: Context, @Arg('anchors', () => [String]) anchors: string[]): Promise<StudyEntryType[]> {
    return entriesAt(ctx, anchors);
  }

  @SignedIn()
  @Costs(COSTS.export)
  @FieldResolver(() => String, { description: 'Their whole notebook as plain text, if it has at most 15 MB.' })
  studyEntriesText(@Ctx() ctx: Context): Promise<LongText> {
    return notebookAsText(ctx);
  }

  @SignedIn()
  @Costs(COSTS.export)
  @FieldResolver(() => NotebookPartType, { description: 'The same text in parts, for a notebook of any size.' })
  studyEntriesPart(
    @Ctx() ctx: Context,
    @Arg('after', () => ID, { nullable: true, description: 'The `next` of the part before.' }) after?: string | null,
  ): Promise<NotebookPart> {
    return notebookPart(ctx, after);
  }
}
