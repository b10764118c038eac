import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped, SignedIn } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { createOfficeCode, redeemOfficeCode } from '../actions/office-code.ts';
import { claimAddress } from '../actions/sharing.ts';
import type { Account } from '../entities/account.ts';
import { loadSharedAddresses } from '../queries/sharing.ts';
import { AddressInput, OfficeCodeInput } from './inputs.ts';
import { ViewerType } from './viewer.ts';

@ObjectType({ description: 'The outcome of making a code to hand to a member.' })
class OfficeCodePayload extends Payload {
  @Field(() => String, {
    nullable: true,
    description: 'Six digits for `officeCodeRedeem`, good for a day and shown only here.',
  })
  code?: string;
}

@Resolver(() => ViewerType)
export class SharingResolver {
  @FieldResolver(() => Boolean, {
    description: 'This sign-in came by an email or phone that another adult has too, so private fields are refused.',
  })
  isShared(@Ctx() { actor }: Context): boolean {
    return actor.isShared ?? false;
  }

  @Rows(2)
  @Costs(COSTS.statement)
  @FieldResolver(() => [String], { description: 'Those of their email and phone that another adult has, or had.' })
  sharedAddresses(@Ctx() ctx: Context, @Root() { id }: Account): Promise<string[]> {
    return loadSharedAddresses(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Says that an address that was shared is now one’s own alone.' })
  addressClaim(@Ctx() ctx: Context, @Arg('input', () => AddressInput) input: AddressInput): Promise<void> {
    return claimAddress(ctx, input);
  }

  @Scoped('admin:people')
  @Mutation(() => OfficeCodePayload, {
    description: 'Lets someone on a shared address set a password. The account is held as after `personAccountLink`.',
  })
  async officeCodeCreate(
    @Ctx() ctx: Context,
    @Arg('accountId', () => ID) accountId: string,
  ): Promise<OfficeCodePayload> {
    return { code: await createOfficeCode(ctx, accountId) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Sets one’s password from a shared sign-in, which then is one’s own.' })
  officeCodeRedeem(@Ctx() ctx: Context, @Arg('input', () => OfficeCodeInput) input: OfficeCodeInput): Promise<void> {
    return redeemOfficeCode(ctx, input);
  }
}
