import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { confirmByOffice } from '../actions/places.ts';

@Resolver()
export class SignupResolver {
  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Takes someone off a waitlist and tells them, even over capacity.' })
  signupConfirm(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: 'A registration, a student or a volunteer.' }) id: string,
  ): Promise<void> {
    return confirmByOffice(ctx, id);
  }
}
