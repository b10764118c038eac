import { Ctx, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Account } from '../entities/account.ts';
import { initialsOf, isStaff, nameAmongMembers } from '../names.ts';

/** Resolve it with an Account. It has no id, so nothing can be looked up or matched by it. */
@ObjectType('MemberProfile', { description: 'All that others see of a member beside what they write.' })
export class MemberProfileType {}

@Resolver(() => MemberProfileType)
export class MemberProfileResolver {
  @FieldResolver(() => String, { description: 'The name they go by. Never a part of their address.' })
  name(@Ctx() { language }: Context, @Root() account: Account): string {
    return nameAmongMembers(account, language);
  }

  @FieldResolver(() => Boolean, { description: 'Whether their account has a role, which a name cannot prove.' })
  isStaff(@Root() account: Account): boolean {
    return isStaff(account);
  }

  @FieldResolver(() => String, { description: 'Up to two letters for an avatar.' })
  initials(@Ctx() { language }: Context, @Root() account: Account): string {
    return initialsOf(nameAmongMembers(account, language));
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their profile photo.' })
  photo(@Ctx() ctx: Context, @Root() { photoId }: Account): Promise<ImageType | null> | null {
    return photoId ? loadImage(ctx, photoId) : null;
  }
}
