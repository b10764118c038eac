import { ArgsType, Field, ID, InputType, ObjectType } from 'type-graphql';
import type { Role } from '#platform/access/actor.ts';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { USER_ORDERS } from '../queries/users.ts';

const UserSortEnum = enumOf('UserSort', Object.keys(USER_ORDERS), 'The orders of a list of users.');

@ObjectType('User', { description: 'An account, as those who manage access see it.' })
export class UserType {
  @Field(() => ID, { description: 'Identifies the account.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Given and family names.' })
  fullName!: string | null;

  @Field(() => String, { nullable: true, description: 'The email address that signs in.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The phone that signs in, in E.164 form.' })
  phone!: string | null;

  @Field(() => Boolean, { description: 'Whether signing in is refused.' })
  isDisabled!: boolean;

  @Field(() => Boolean, { description: 'Whether they have enrolled a second factor.' })
  hasTwoFactor!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'Null until an invitation is accepted.' })
  lastSignInAt!: Date | null;
}

@ObjectType({ description: 'The outcome of changing a user.' })
export class UserPayload extends Payload {
  @Field(() => UserType, { nullable: true, description: 'The user as they now stand.' })
  user?: UserType;
}

@ArgsType()
export class UserListArgs extends SearchArgs {
  @Field(() => UserSortEnum, { defaultValue: 'name', description: 'The order of the list.' })
  sort!: keyof typeof USER_ORDERS;

  @Field(() => Boolean, { defaultValue: false, description: 'Leaves out members without a role.' })
  isStaffOnly!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Only those who have not signed in since an invitation.' })
  isInvitedOnly!: boolean;
}

@InputType({ description: 'Someone to invite. An existing account gains the roles.' })
export class UserInviteInput {
  @Field(() => String, { description: 'Where the invitation goes.' })
  email!: string;

  @Field(() => String, { nullable: true, description: 'Given and family names, for a new account.' })
  fullName?: string | null;

  @Field(() => [RoleEnum], { nullable: true, description: 'With none here or in `roleIds`, an ordinary member.' })
  roles?: Role[] | null;

  @Field(() => [ID], { nullable: true, description: "Any roles, the church's own too." })
  roleIds?: string[] | null;

  @Field(() => LanguageEnum, { nullable: true, description: "For a new account; the request's language if omitted." })
  language?: Language | null;
}
