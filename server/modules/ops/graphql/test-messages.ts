import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { ChannelEnum, DeliveryType, loadMessage, type Channel } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { sendTestMessage } from '../actions/send-test-message.ts';

@ObjectType({ description: 'The outcome of queueing a test message.' })
class TestMessagePayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'Pass it to `testMessage` to learn what became of it.' })
  messageId?: string;
}

@Resolver()
export class TestMessageResolver {
  @Scoped('admin:settings')
  @Mutation(() => TestMessagePayload, { description: 'Sends a fixed test email or text, at most 20 an hour.' })
  async testMessageSend(
    @Ctx() ctx: Context,
    @Arg('channel', () => ChannelEnum) channel: Channel,
    @Arg('to', () => String) to: string,
  ): Promise<TestMessagePayload> {
    return { messageId: await sendTestMessage(ctx, channel, to) };
  }

  @Scoped('admin:settings')
  @Query(() => DeliveryType, { nullable: true, description: 'What became of a test message.' })
  testMessage(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeliveryType | null> {
    return loadMessage(ctx, id);
  }
}
