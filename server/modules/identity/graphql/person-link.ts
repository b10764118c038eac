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
import { PersonType, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { linkAccount, unlinkAccount } from '../actions/office-link.ts';
import type { Account } from '../entities/account.ts';
import { holdersOfAddress, listUnlinkedAccounts, loadLinkedAccounts } from '../queries/person-links.ts';
import { loadHeldScopes } from '../queries/record-changes.ts';
import { loadSharedAddresses } from '../queries/sharing.ts';

@ObjectType('PersonAccount', { description: 'A sign-in, as far as the office needs it to tell whose it is.' })
class PersonAccountType {
  @Field(() => ID, { description: 'Identifies the account.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'The name that its owner typed, which nobody has checked.' })
  fullName!: string | null;

  @Field(() => String, { nullable: true, description: 'The verified email address.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The verified phone, in E.164 form.' })
  phone!: string | null;
}

@ArgsType()
class UnlinkedAccountArgs extends SearchArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Only accounts whose address is on someone’s record.' })
  withCandidates!: boolean;

  @Field(() => ID, { nullable: true, description: 'Only accounts whose address is on this person’s record.' })
  candidateId?: string | null;
}

const PersonAccountConnection = connectionOf('PersonAccount', PersonAccountType);

@Resolver(() => PersonAccountType)
export class PersonAccountResolver {
  @Scoped('admin:people')
  @Query(() => PersonAccountConnection, { description: 'Accounts that are linked to no person, newest first.' })
  unlinkedAccounts(
    @Ctx() ctx: Context,
    @Args(() => UnlinkedAccountArgs) args: UnlinkedAccountArgs,
  ): Promise<Page<PersonAccountType>> {
    return listUnlinkedAccounts(ctx, args);
  }

  @Rows(3)
  @Costs(COSTS.statement)
  @FieldResolver(() => [PersonType], { description: 'The people who have its email address or phone.' })
  candidates(@Ctx() ctx: Context, @Root() account: Account): Promise<PersonType[]> {
    return holdersOfAddress(ctx, account);
  }

  @Rows(2)
  @FieldResolver(() => [String], { description: 'Those of its email and phone that another adult has, or had.' })
  sharedAddresses(@Ctx() ctx: Context, @Root() { id }: Account): Promise<string[]> {
    return loadSharedAddresses(ctx, id);
  }

  @FieldResolver(() => [String], {
    description: 'The scopes whose history, if there is any, waits for `recordChangeConfirm`.',
  })
  heldScopes(@Ctx() ctx: Context, @Root() { id }: Account): Promise<string[]> {
    return loadHeldScopes(ctx, id);
  }
}

@Resolver(() => PersonType)
export class PersonLinkResolver {
  @Scoped('admin:people')
  @Rows(2)
  @FieldResolver(() => [PersonAccountType], { description: 'The sign-ins that can download and erase this record.' })
  accounts(@Ctx() ctx: Context, @Root() { id }: Person): Promise<PersonAccountType[]> {
    return loadLinkedAccounts(ctx, id);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, {
    description: 'Opens a record to an account, as far as the caller’s scopes reach. Only admin:* may link its own.',
  })
  personAccountLink(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('accountId', () => ID) accountId: string,
  ): Promise<void> {
    return linkAccount(ctx, accountId, personId);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Parts an account from its person. Only the office can link it again.' })
  personAccountUnlink(
    @Ctx() ctx: Context,
    @Arg('accountId', () => ID) accountId: string,
    @Arg('isLost', () => Boolean, {
      nullable: true,
      description: 'Its phone or mailbox is lost, so it is also signed out and turned off. Not for staff.',
    })
    isLost?: boolean | null,
  ): Promise<void> {
    return unlinkAccount(ctx, accountId, isLost ?? false);
  }
}
