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
import { loadPerson, personName, PersonType, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { acceptClaim, dismissClaim } from '../actions/children.ts';
import { markSeen } from '../actions/mark-seen.ts';
import type { ChildClaim } from '../entities/child-claim.ts';
import { AUTHOR_ROLES, type AuthorRole, type DetailChange, type Difference } from '../entities/detail-change.ts';
import {
  authorOf,
  claimedDetails,
  listChanges,
  listClaims,
  lookalikesOf,
  visibleDifferences,
} from '../queries/changes.ts';

const RoleEnum = enumOf('DetailChangeRole', AUTHOR_ROLES, 'What the author of a change is to the person.');

@ObjectType('DetailDifference', { description: 'One detail of a record, in words.' })
class DifferenceType {
  @Field(() => String, { description: 'Which detail it is.' })
  label!: string;

  @Field(() => String, { nullable: true, description: 'Null if it was blank, or the caller may not see it.' })
  before!: string | null;

  @Field(() => String, { nullable: true, description: 'Null if it was cleared.' })
  after!: string | null;
}

const inWords = ({ language }: Context, differences: Difference[]): DifferenceType[] =>
  differences.map(({ label, before, after }) => ({
    label: label[language],
    before: before?.[language] ?? null,
    after: after?.[language] ?? null,
  }));

@ObjectType('DetailChange', { description: 'What a member, a parent or a trusted relative changed in a record.' })
class ChangeType {
  @Field(() => ID, { description: 'For `detailChangesMarkSeen`.' })
  id!: string;

  @Field(() => DateTime, { description: 'It took effect then.' })
  createdAt!: Date;

  @Field(() => RoleEnum, { description: 'Why its author could make it.' })
  role!: AuthorRole;

  @Field(() => Boolean, { description: 'A parent added this child.' })
  isNewRecord!: boolean;
}

@ObjectType('ChildClaim', { description: 'A child whom a parent added, and who may be on record already.' })
class ClaimType {
  @Field(() => ID, { description: 'For `childClaimAccept` and `childClaimDismiss`.' })
  id!: string;

  @Field(() => DateTime, { description: 'When the parent added the child.' })
  createdAt!: Date;
}

const ChangeConnection = connectionOf('DetailChange', ChangeType);
const ClaimConnection = connectionOf('ChildClaim', ClaimType);

@ArgsType()
class ChangeArgs extends PageArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Those that were marked as seen, instead.' })
  isSeen!: boolean;
}

@Resolver(() => ChangeType)
export class ChangeResolver {
  @Scoped('admin:people')
  @Query(() => ChangeConnection, { description: 'What families have changed, newest first.' })
  detailChanges(@Ctx() ctx: Context, @Args(() => ChangeArgs) args: ChangeArgs): Promise<Page<ChangeType>> {
    return listChanges(ctx, args);
  }

  @FieldResolver(() => PersonType, { description: 'Whose record it is.' })
  async person(@Ctx() ctx: Context, @Root() { personId }: DetailChange): Promise<Person> {
    return found(await loadPerson(ctx, personId));
  }

  @Rows(5)
  @FieldResolver(() => [String], { description: 'The names of the others whose address it changed.' })
  async housemates(@Ctx() ctx: Context, @Root() { housemateIds }: DetailChange): Promise<string[]> {
    const people = await Promise.all(housemateIds.map((id) => loadPerson(ctx, id)));
    return people.flatMap((person) => (person && !person.deletedAt ? personName(person) : []));
  }

  @FieldResolver(() => String, { description: 'The name on the account that made it.' })
  author(@Ctx() ctx: Context, @Root() change: DetailChange): Promise<string> {
    return authorOf(ctx, change);
  }

  @Rows(5)
  @FieldResolver(() => [DifferenceType], { description: 'Before and after, as far as the caller may see.' })
  async differences(@Ctx() ctx: Context, @Root() { differences }: DetailChange): Promise<DifferenceType[]> {
    return inWords(ctx, await visibleDifferences(ctx, differences));
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Takes up to a page of changes off the list of new ones.' })
  detailChangesMarkSeen(@Ctx() ctx: Context, @Arg('ids', () => [ID]) ids: string[]): Promise<void> {
    return markSeen(ctx, ids);
  }
}

@Resolver(() => ClaimType)
export class ClaimResolver {
  @Scoped('admin:people')
  @Query(() => ClaimConnection, { description: 'The children that wait for the office, oldest first.' })
  childClaims(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<ClaimType>> {
    return listClaims(ctx, page);
  }

  @FieldResolver(() => PersonType, { description: 'Who added the child.' })
  async parent(@Ctx() ctx: Context, @Root() { parentId }: ChildClaim): Promise<Person> {
    return found(await loadPerson(ctx, parentId));
  }

  @Rows(5)
  @FieldResolver(() => [DifferenceType], { description: 'What the parent typed, each in `after`.' })
  async details(@Ctx() ctx: Context, @Root() claim: ChildClaim): Promise<DifferenceType[]> {
    return inWords(ctx, await claimedDetails(ctx, claim));
  }

  @Rows(3)
  @Costs(COSTS.statement)
  @FieldResolver(() => [PersonType], { description: 'The records that may be the same child.' })
  async lookalikes(@Ctx() ctx: Context, @Root() { parentId, details }: ChildClaim): Promise<Person[]> {
    return lookalikesOf(ctx, found(await loadPerson(ctx, parentId)), details);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Puts the child in the parent’s household.' })
  childClaimAccept(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('sameAsId', () => ID, { nullable: true, description: 'One of `lookalikes`. Omitted, a record is added.' })
    sameAsId?: string | null,
  ): Promise<void> {
    return acceptClaim(ctx, id, sameAsId);
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Drops what the parent typed, and changes no record.' })
  childClaimDismiss(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return dismissClaim(ctx, id);
  }
}
