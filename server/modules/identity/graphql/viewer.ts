import { Ctx, Field, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { hasFreshProof } from '../actions/proofs.ts';
import type { Account } from '../entities/account.ts';
import { initials, shownName } from '../names.ts';
import { minimumPasswordLength } from '../passwords.ts';
import { ownAccount } from '../queries/accounts.ts';
import { ownDevices } from '../queries/devices.ts';

@ObjectType('Device', { description: 'A browser or app in which the viewer is signed in.' })
class DeviceType {
  @Field(() => ID, { description: 'Identifies the sign-in.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Browser and system, when they are known.' })
  name!: string | null;

  @Field(() => DateTime, { description: 'When it last renewed its sign-in.' })
  lastActiveAt!: Date;

  @Field(() => Boolean, { description: 'Whether it made this request.' })
  isCurrent!: boolean;
}

@ObjectType('Viewer', { description: "The signed-in person's own account." })
export class ViewerType {
  @Field(() => ID, { description: 'Identifies the account.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'The verified email address.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The verified phone, in E.164 form.' })
  phone!: string | null;

  @Field(() => String, { nullable: true, description: 'A phone given at sign-up and not yet verified.' })
  unverifiedPhone!: string | null;

  @Field(() => String, { nullable: true, description: 'Given and family names.' })
  fullName!: string | null;

  @Field(() => String, { nullable: true, description: 'The name they go by.' })
  displayName!: string | null;

  @Field(() => String, { nullable: true, description: 'In lower case without spaces.' })
  username!: string | null;

  @Field(() => LanguageEnum, { description: 'The language of their emails and texts.' })
  language!: Language;

  @Field(() => Boolean, {
    description: 'Whether the portal, and changes to how they sign in, ask for a second factor.',
  })
  hasTwoFactor!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'When they last finished or skipped the guided tour.' })
  tourCompletionDate!: Date | null;
}

@Resolver(() => ViewerType)
export class ViewerResolver {
  @SignedIn()
  @Query(() => ViewerType, { description: "The caller's own account." })
  viewer(@Ctx() ctx: Context): Promise<ViewerType> {
    return ownAccount(ctx);
  }

  @FieldResolver(() => String, { description: 'The first of username, display name, full name, email name, "User".' })
  name(@Ctx() ctx: Context, @Root() account: Account): string {
    return shownName(account, ctx.language);
  }

  @FieldResolver(() => String, { description: 'Up to two letters for an avatar.' })
  initials(@Root() account: Account): string {
    return initials(account);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their profile photo.' })
  photo(@Ctx() ctx: Context, @Root() { photoId }: Account): Promise<ImageType | null> | null {
    return photoId ? loadImage(ctx, photoId) : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether they have finished or skipped the guided tour.' })
  hasCompletedTour(@Root() account: Account): boolean {
    return account.tourCompletionDate !== null;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether a change of password, email or phone needs the current password.',
  })
  async mustGivePassword(@Ctx() ctx: Context, @Root() account: Account): Promise<boolean> {
    return account.passwordHash !== null && !(await hasFreshProof(ctx));
  }

  @FieldResolver(() => Int, { description: 'The fewest characters that their next password may have.' })
  minimumPasswordLength(@Root() account: Account): number {
    return minimumPasswordLength(account);
  }

  @FieldResolver(() => [DeviceType], { description: 'Where they are signed in, the most recent first.' })
  devices(@Ctx() ctx: Context): Promise<DeviceType[]> {
    return ownDevices(ctx);
  }
}
