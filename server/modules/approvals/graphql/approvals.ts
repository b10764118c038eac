import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { MemberProfileType, ViewerType, type Account } from '#modules/identity';
import { loadPerson, PersonType } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { approveAccount, declineAccount } from '../actions/approve.ts';
import { listAccounts, loadHasNamesake, statusOf, type ApprovalStatus } from '../queries/accounts.ts';

const StatusEnum = enumOf(
  'ApprovalStatus',
  {
    waiting: { description: 'It has what is its own, and reads of others only what guests do.' },
    known: { description: 'It may read and address the congregation.' },
    declined: { description: 'Like one that waits, but only the office can make it known.' },
  },
  'Whether the church knows who holds an account.',
);

/** Resolve it with an Account. */
@ObjectType('AccountApproval', { description: "What the office needs in order to recognise a member's account." })
export class AccountApprovalType {
  @Field(() => ID, { description: 'The id of the account, for `accountApprove` and `accountDecline`.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'As they typed it, so it proves nothing.' })
  fullName!: string | null;

  @Field(() => String, { nullable: true, description: 'An address that they have proved.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'A number that they have proved, in E.164 form.' })
  phone!: string | null;

  @Field(() => DateTime, { description: 'When they signed up.' })
  createdAt!: Date;
}

const ApprovalConnection = connectionOf('AccountApproval', AccountApprovalType);

@ArgsType()
class ApprovalArgs extends SearchArgs {
  @Field(() => StatusEnum, { defaultValue: 'waiting', description: 'Which accounts to list.' })
  status!: ApprovalStatus;
}

@Resolver(() => AccountApprovalType)
export class ApprovalResolver {
  @Scoped('admin:people')
  @Query(() => ApprovalConnection, {
    description: 'Members’ and translators’ accounts, by whether the church knows them, the newest first.',
  })
  accountApprovals(
    @Ctx() ctx: Context,
    @Args(() => ApprovalArgs) args: ApprovalArgs,
  ): Promise<Page<AccountApprovalType>> {
    return listAccounts(ctx, args);
  }

  @FieldResolver(() => MemberProfileType, { description: 'How other members see them.' })
  profile(@Root() account: Account): MemberProfileType {
    return account;
  }

  @FieldResolver(() => PersonType, { nullable: true, description: 'The record that the account is linked to.' })
  person(@Ctx() ctx: Context, @Root() { personId }: Account): Promise<PersonType | null> | null {
    return personId ? loadPerson(ctx, personId) : null;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the name also belongs to another record, or did until a merge or an import joined the two.',
  })
  async hasNamesake(@Ctx() ctx: Context, @Root() { id, approval }: Account): Promise<boolean> {
    return approval === 'awaited' || loadHasNamesake(ctx, id);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether they have a role that only translates, which opens no people.',
  })
  isTranslator(@Root() { roles }: Account): boolean {
    // Accounts with any other role are not listed.
    return roles.length > 0;
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Lets an account read and address the congregation, and tells its holder.' })
  accountApprove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return approveAccount(ctx, id);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, {
    description: 'Takes an account off the queue, or undoes its approval. It keeps what is its own, and is not told.',
  })
  accountDecline(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return declineAccount(ctx, id);
  }
}

@Resolver(() => ViewerType)
export class OwnApprovalResolver {
  @FieldResolver(() => StatusEnum, { description: 'Whether they may read and address other members yet.' })
  approvalStatus(@Ctx() { actor }: Context, @Root() account: Account): ApprovalStatus {
    return statusOf(account, actor.isKnown);
  }
}
