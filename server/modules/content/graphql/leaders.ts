import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { leaderActions } from '../actions/leaders.ts';
import type { Leader } from '../entities/leader.ts';
import { allLeaders, publishedLeaders } from '../queries/home.ts';

@ObjectType('Leader', { description: "A member of the church's leadership team." })
class LeaderType {
  @Field(() => ID, { description: 'Identifies the leader.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Null until the church has entered it.' })
  name!: string | null;

  @TranslatedField('Their office.')
  title!: Translation;

  @TranslatedField('A few words about them.')
  biography!: Translation;
}

@ObjectType('AdminLeader', { description: 'A leader, as editors see them.' })
class AdminLeaderType extends EditableContent {
  @Field(() => String, { nullable: true, description: 'Null until the church has entered it.' })
  name!: string | null;

  @Field(() => TranslationType, { description: 'Their office.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'A few words about them.' })
  biography!: Translation;
}

@InputType({ description: "A leader's details. Omitted means unchanged; null clears." })
class LeaderInput {
  @Field(() => String, { nullable: true, description: 'Their name.' })
  name?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Their office. A new leader needs one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'A few words about them.' })
  biography?: TranslationInput | null;

  @Field(() => ID, { nullable: true, description: 'A picture from `imageUpload`.' })
  portraitId?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}

@Resolver(() => LeaderType)
export class LeaderResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(40)
  @Query(() => [LeaderType], { description: 'The leadership team, in order.' })
  leaders(@Ctx() ctx: Context): Promise<LeaderType[]> {
    return publishedLeaders(ctx);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their portrait.' })
  portrait(@Ctx() ctx: Context, @Root() { portraitId }: Leader): Promise<ImageType | null> | null {
    return portraitId ? loadImage(ctx, portraitId) : null;
  }
}

@Resolver(() => AdminLeaderType)
export class AdminLeaderResolver {
  @Scoped('admin:content')
  @Query(() => [AdminLeaderType], { description: 'Every leader, drafts included, in order. There are at most 40.' })
  adminLeaders(@Ctx() ctx: Context): Promise<AdminLeaderType[]> {
    return allLeaders(ctx);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their portrait.' })
  portrait(@Ctx() ctx: Context, @Root() { portraitId }: Leader): Promise<ImageType | null> | null {
    return portraitId ? loadImage(ctx, portraitId) : null;
  }
}

export const leaderEdits = editResolvers(leaderActions, {
  scope: 'admin:content',
  type: AdminLeaderType,
  input: LeaderInput,
  payload: ['LeaderPayload', 'leader'],
  create: ['leaderCreate', 'Adds a leader at the end.'],
  update: ['leaderUpdate', 'Changes a leader.'],
  move: ['leaderMove', 'Moves a leader to a place in `adminLeaders`, counted from 0.'],
  remove: ['leaderDelete', 'Removes a leader for good.'],
});
