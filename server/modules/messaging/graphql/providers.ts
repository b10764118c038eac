import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context.ts';
import { ChurchType } from '../../church/index.ts';

@Resolver(() => ChurchType)
export class ProvidersResolver {
  @FieldResolver(() => Boolean, { description: "False while emails are only printed in the server's terminal." })
  sendsEmail(@Ctx() { mailer }: Context): boolean {
    return Boolean(mailer);
  }

  @FieldResolver(() => Boolean, { description: "False while texts are only printed in the server's terminal." })
  sendsTexts(@Ctx() { texter }: Context): boolean {
    return Boolean(texter);
  }
}
