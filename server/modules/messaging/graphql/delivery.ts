import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import type { Channel, Message, MessageStatus } from '../entities/message.ts';
import { explainDelivery, statusLabel } from '../explanations.ts';

export const ChannelEnum = enumOf(
  'Channel',
  ['email', 'text'] satisfies Channel[],
  'Email, or a text message to a phone.',
);

const STATUSES: Record<MessageStatus, { description: string }> = {
  queued: { description: 'Waiting for its turn, or for another attempt.' },
  sending: { description: 'Being handed to the provider.' },
  sent: { description: 'The provider took it. Email goes no further than this.' },
  delivered: { description: 'The carrier reported that the text reached the phone.' },
  printed: { description: "No provider is configured, so it was printed in the server's terminal." },
  failed: { description: 'It did not arrive, and will not be tried again.' },
  uncertain: { description: 'The provider may or may not have taken it. It is never repeated automatically.' },
  withheld: {
    description:
      'Held back: after a STOP, an opt-out, a death or a cancellation, or with no provider on a public address.',
  },
};

export const DeliveryStatusEnum = enumOf('DeliveryStatus', STATUSES, 'How far an email or text has come.');

/** Resolve it with a Message row. It never shows the message's words. */
@ObjectType('Delivery', { description: 'What became of one email or text.' })
export class DeliveryType {
  @Field(() => DeliveryStatusEnum, { description: 'How far it has come.' })
  status!: MessageStatus;

  @Field(() => String, { nullable: true, description: "The provider's error code, or why it was withheld." })
  failure!: string | null;
}

@Resolver(() => DeliveryType)
export class DeliveryResolver {
  @FieldResolver(() => String, { description: "The status in a word or two of the request's language." })
  label(@Ctx() { language }: Context, @Root() { status }: Message): string {
    return statusLabel(status)[language];
  }

  @FieldResolver(() => String, { nullable: true, description: "What went wrong, in the request's language." })
  explanation(@Ctx() { language }: Context, @Root() message: Message): string | null {
    return explainDelivery(message, language);
  }
}
