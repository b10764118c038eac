import { Arg, Ctx, Field, FieldResolver, Mutation, ObjectType, Resolver } from 'type-graphql';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { ownPreferences, updatePreferences, type Preferences } from '../actions/preferences.ts';
import { MessagePreferencesInput } from './inputs.ts';

@ObjectType({ description: 'How a member gets church news. Codes, confirmations and replies do not depend on it.' })
class MessagePreferences implements Preferences {
  @Field(() => String, { nullable: true, description: 'The address that news by email goes to.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The phone that news by text goes to.' })
  phone!: string | null;

  @Field(() => Boolean, { description: 'Whether they get it by email.' })
  wantsEmail!: boolean;

  @Field(() => Boolean, { description: 'Whether they get it by text.' })
  wantsTexts!: boolean;

  @Field(() => Boolean, { description: 'The phone gets no text of any kind until it sends START.' })
  hasTextedStop!: boolean;
}

@ObjectType({ description: 'The outcome of changing how one gets church news.' })
class MessagePreferencesPayload extends Payload {
  @Field(() => MessagePreferences, { nullable: true, description: 'The preferences as they now stand.' })
  messagePreferences?: MessagePreferences | null;
}

@Resolver(() => ViewerType)
export class MessagePreferencesResolver {
  @SignedIn()
  @FieldResolver(() => MessagePreferences, {
    nullable: true,
    description: "How they get church news. Null until the office has said which person's account this is.",
  })
  messagePreferences(@Ctx() ctx: Context): Promise<MessagePreferences | null> {
    return ownPreferences(ctx);
  }

  @SignedIn()
  @Mutation(() => MessagePreferencesPayload, { description: "Records the caller's yes or no to church news." })
  async messagePreferencesUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => MessagePreferencesInput) input: MessagePreferencesInput,
  ): Promise<MessagePreferencesPayload> {
    return { messagePreferences: await updatePreferences(ctx, input) };
  }
}
