import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ViewerType } from '#modules/identity';
import { loadPerson } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Public, Scoped, SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { relativeInToken } from '../acting.ts';
import { acceptInvitation, endByOffice, endOwn, inviteByOffice, inviteOwnRelative } from '../actions/relatives.ts';
import type { Relative, RelativeAct } from '../entities/relative.ts';
import { ownRecord } from '../queries/own-record.ts';
import { describeAct, helpedBy, listActs, loadRelative, relativesOf } from '../queries/relatives.ts';
import { helpedName } from '../templates.ts';

/** For the lists that a relative may read for the person whom they help. */
export const FOR_PERSON = {
  nullable: true,
  description: 'For a trusted relative: the `personId` of the one whom they help, in place of themselves.',
};

@ObjectType('TrustedRelative', { description: 'Someone who acts for a person, or is invited to.' })
class RelativeType {
  @Field(() => ID, { description: 'For `relativeEnd` and `adminRelativeEnd`.' })
  id!: string;

  @Field(() => String, { description: 'As it was typed, and then as on the account that accepted.' })
  name!: string;

  @Field(() => String, { description: 'The email or phone that was invited.' })
  address!: string;

  @Field(() => String, { nullable: true, description: 'Who at the office named them, unless the person did.' })
  namedByStaff!: string | null;
}

@ObjectType('HelpedPerson', { description: 'Someone who named the viewer as a trusted relative.' })
class HelpedType {
  @Field(() => ID, { description: 'For `relativeAccept` and `relativeEnd`.' })
  id!: string;
}

@ObjectType('RelativeAct', { description: 'One thing that a trusted relative did for the viewer.' })
class ActType {
  @Field(() => ID, { description: 'Tells one from another.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it was done.' })
  createdAt!: Date;
}

const ActConnection = connectionOf('RelativeAct', ActType);

@InputType('RelativeInput', { description: 'Whom to invite as a trusted relative.' })
class RelativeInput {
  @Field(() => String, { description: 'What the person calls them.' })
  name!: string;

  @Field(() => String, { description: 'The email or mobile number that they sign in with, or will.' })
  address!: string;
}

const IdArg = (): ReturnType<typeof Arg> => Arg('id', () => ID);

async function nameOfHelped(ctx: Context, { personId }: Relative): Promise<string> {
  return helpedName(found(await loadPerson(ctx, personId)))[ctx.language];
}

@Resolver(() => RelativeType)
export class RelativeResolver {
  @FieldResolver(() => Boolean, { description: 'False while the invitation waits, which is for 14 days.' })
  hasAccepted(@Root() { accountId }: Relative): boolean {
    return accountId !== null;
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Invites a trusted relative. It answers alike for any address.' })
  relativeInvite(@Ctx() ctx: Context, @Arg('input', () => RelativeInput) input: RelativeInput): Promise<void> {
    return inviteOwnRelative(ctx, input);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Accepts an invitation that came to one of the caller’s addresses.' })
  relativeAccept(@Ctx() ctx: Context, @IdArg() id: string): Promise<void> {
    return acceptInvitation(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Either of the two ends the trust, or the invitation, at once.' })
  relativeEnd(@Ctx() ctx: Context, @IdArg() id: string): Promise<void> {
    return endOwn(ctx, id);
  }

  @Scoped('admin:people')
  @Rows(5)
  @Query(() => [RelativeType], { description: 'Who acts for a person, or is invited to.' })
  adminRelatives(@Ctx() ctx: Context, @Arg('personId', () => ID) personId: string): Promise<RelativeType[]> {
    return relativesOf(ctx, personId);
  }

  @Scoped('admin:people', 'admin:events')
  @Mutation(() => Payload, { description: 'Invites a trusted relative for someone who asks for it at the office.' })
  adminRelativeInvite(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('input', () => RelativeInput) input: RelativeInput,
    @Arg('isPresent', () => Boolean, { description: 'The person is there, and wants it.' }) isPresent: boolean,
  ): Promise<void> {
    return inviteByOffice(ctx, personId, input, isPresent);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Ends a trust or an invitation at once, and tells both.' })
  adminRelativeEnd(@Ctx() ctx: Context, @IdArg() id: string): Promise<void> {
    return endByOffice(ctx, id);
  }
}

@Resolver(() => HelpedType)
export class HelpedResolver {
  @FieldResolver(() => String, { description: 'From their record.' })
  name(@Ctx() ctx: Context, @Root() relative: Relative): Promise<string> {
    return nameOfHelped(ctx, relative);
  }

  @FieldResolver(() => ID, { nullable: true, description: 'Pass it as `forPersonId`. Null until the viewer accepts.' })
  personId(@Root() { accountId, personId }: Relative): string | null {
    return accountId && personId;
  }

  @Public()
  @Query(() => String, {
    nullable: true,
    description: 'For whom the token of an RSVP or an order acts, if it was given to a trusted relative.',
  })
  async helpedName(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<string | null> {
    const link = await relativeInToken(ctx, token);
    return link ? nameOfHelped(ctx, link.relative) : null;
  }
}

@Resolver(() => ActType)
export class ActFields {
  @FieldResolver(() => String, { description: 'Who did it.' })
  async relativeName(@Ctx() ctx: Context, @Root() { relativeId }: RelativeAct): Promise<string> {
    return found(await loadRelative(ctx, relativeId)).name;
  }

  @FieldResolver(() => String, { description: 'What was done.' })
  title(@Ctx() { language }: Context, @Root() { title }: RelativeAct): string {
    return title[language];
  }

  @FieldResolver(() => String, { nullable: true, description: 'The items, or each value before and after.' })
  detail(@Ctx() { language }: Context, @Root() act: RelativeAct): string | null {
    return describeAct(act, language);
  }
}

@Resolver(() => ViewerType)
export class ViewerRelativeFields {
  @Rows(5)
  @FieldResolver(() => [RelativeType], { description: 'Who acts for them, or is invited to.' })
  async trustedRelatives(@Ctx() ctx: Context): Promise<RelativeType[]> {
    const person = await ownRecord(ctx);
    return person ? relativesOf(ctx, person.id) : [];
  }

  @FieldResolver(() => ActConnection, { description: 'What present and former relatives did for them, newest first.' })
  async relativeActs(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<ActType>> {
    return listActs(ctx, (await ownRecord(ctx))?.id ?? null, page);
  }

  @Rows(5)
  @FieldResolver(() => [HelpedType], { description: 'For whom they act, and who has invited them to.' })
  helping(@Ctx() ctx: Context, @Root() { id }: ViewerType): Promise<HelpedType[]> {
    return helpedBy(ctx, id);
  }
}
