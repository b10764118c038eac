import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Account } from '#modules/identity';
import { DeliveryType, loadMessage } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { correctInvitation, inviteUser, resendInvitation, withdrawInvitation } from '../actions/invitations.ts';
import { expiryOf, loadInvitation, statusOf, type InvitationStatus } from '../queries/invitations.ts';
import { UserInviteInput, UserPayload, UserType } from './user-types.ts';

const StatusEnum = enumOf(
  'InvitationStatus',
  {
    open: { description: 'Its link works. `delivery` says whether it went.' },
    expired: { description: 'Seven days passed with no sign-in.' },
    accepted: { description: 'The account has signed in since.' },
  } satisfies Record<InvitationStatus, object>,
  'Whether an invitation has been taken up.',
);

@ObjectType('Invitation', { description: 'The latest link that was made to bring someone into an account.' })
class InvitationType {
  @Field(() => ID, { description: 'For sending it again, correcting it or withdrawing it.' })
  id!: string;

  @Field(() => StatusEnum, { description: 'Whether it has been taken up.' })
  status!: InvitationStatus;

  @Field(() => DateTime, { description: 'When its link stops working.' })
  expiresAt!: Date;

  @Field(() => [ID], { description: 'The roles that it gives.' })
  roleIds!: string[];

  @Field(() => LanguageEnum, { description: 'What it is written in.' })
  language!: Language;

  @Field(() => Boolean, {
    description: 'Whether it made the account, which withdrawing deletes if nobody has signed in.',
  })
  isNewAccount!: boolean;

  @Field(() => DeliveryType, {
    nullable: true,
    description: 'What became of its email. Null if a command printed the link.',
  })
  delivery!: DeliveryType | null;
}

@Resolver(() => UserType)
export class InvitationResolver {
  @FieldResolver(() => InvitationType, { nullable: true, description: 'Null for someone who was never invited.' })
  async invitation(@Ctx() ctx: Context, @Root() user: Account): Promise<InvitationType | null> {
    const invitation = await loadInvitation(ctx, user.id);
    if (!invitation) return null;
    const { id, isNewAccount, roles, messageId } = invitation;
    return {
      id,
      isNewAccount,
      status: statusOf(ctx, invitation, user),
      expiresAt: expiryOf(invitation),
      roleIds: user.roles.filter((role) => isNewAccount || roles.includes(role)),
      language: user.language,
      delivery: messageId ? await loadMessage(ctx, messageId) : null,
    };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, {
    description: 'Queues an email with a one-time link into an account with these roles.',
  })
  async userInvite(
    @Ctx() ctx: Context,
    @Arg('input', () => UserInviteInput) input: UserInviteInput,
  ): Promise<UserPayload> {
    return { user: await inviteUser(ctx, input) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: 'Queues the email again, with a link for seven more days.' })
  async invitationResend(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<UserPayload> {
    return { user: await resendInvitation(ctx, id) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, {
    description: 'Withdraws an invitation and makes this one in its place, or does neither.',
  })
  async invitationCorrect(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UserInviteInput) input: UserInviteInput,
  ): Promise<UserPayload> {
    return { user: await correctInvitation(ctx, id, input) };
  }

  @Scoped('admin:users')
  @Mutation(() => Payload, { description: 'Ends its links and takes back what it gave, even once it is accepted.' })
  invitationWithdraw(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return withdrawInvitation(ctx, id);
  }
}
