import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import { ChurchType } from '#modules/church';
import type { Context } from '#platform/context.ts';

@Resolver(() => ChurchType)
export class ProvidersResolver {
  @FieldResolver(() => Boolean, { description: 'False until a mail server is set up.' })
  sendsEmail(@Ctx() { mailer }: Context): boolean {
    return Boolean(mailer);
  }

  @FieldResolver(() => Boolean, { description: 'False until Twilio is set up.' })
  sendsTexts(@Ctx() { texter }: Context): boolean {
    return Boolean(texter);
  }

  @FieldResolver(() => Boolean, {
    description: "Whether what cannot be sent is printed in the server's terminal: never on a public address.",
  })
  printsMessages(@Ctx() { config }: Context): boolean {
    return !config.hasPublicAddress;
  }
}
