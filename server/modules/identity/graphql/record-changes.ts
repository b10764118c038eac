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
import { loadPerson, personName, type HoldCause, type RecordHold } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { confirmRecordChange, refuseRecordChange } from '../actions/confirm-change.ts';
import { CHANGED_DETAILS, listRecordChanges, loadChange, type ChangedDetail } from '../queries/record-changes.ts';

const CauseEnum = enumOf(
  'RecordChangeCause',
  {
    entry: { description: 'Staff entered the record.' },
    signUp: { description: 'The name came from someone who signed up or sent a form.' },
    edit: { description: 'The record or its household was edited.' },
    import: { description: 'An import of people, or its undoing.' },
    merge: { description: 'Two records were merged.' },
    link: { description: 'An account was linked by hand.' },
    unlink: { description: 'An earlier account was unlinked, and another then signed in.' },
    shared: { description: 'A shared address was left with this one adult, and an account then signed in with it.' },
  } satisfies Record<HoldCause, { description: string }>,
  'What led to a change that waits for confirmation.',
);

const DetailEnum = enumOf('RecordDetailKind', CHANGED_DETAILS, 'A way by which a record’s history reaches someone.');

@ObjectType('RecordChangeDetail', {
  description: 'A name, address, household or account that a confirmation would trust.',
})
class ChangedDetailType implements ChangedDetail {
  @Field(() => DetailEnum, { description: 'Which part of the record changed.' })
  kind!: ChangedDetail['kind'];

  @Field(() => String, { nullable: true, description: 'The last trusted address, or the earlier names.' })
  previous!: string | null;

  @Field(() => String, { description: 'The name, the address, the household’s adults, or the account’s addresses.' })
  value!: string;
}

@ObjectType('RecordChange', {
  description: 'A change to a person’s record by someone who may not see all of the history that it would open.',
})
class RecordChangeType {
  @Field(() => DateTime, { description: 'When the change was made.' })
  createdAt!: Date;

  @Field(() => String, { description: 'Its author, as the audit log names them. Empty for a member’s own doing.' })
  changedBy!: string;

  @Field(() => CauseEnum, { description: 'What the author did.' })
  cause!: HoldCause;
}

const RecordChangeConnection = connectionOf('RecordChange', RecordChangeType);

@ArgsType()
class RecordChangeArgs extends PageArgs {
  @Field(() => [ID], { nullable: true, description: 'Only those to these people’s records.' })
  personIds?: string[] | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Those that were refused and stay closed, instead.' })
  isRefused!: boolean;
}

@Resolver(() => RecordChangeType)
export class RecordChangeResolver {
  @Scoped('admin:portal')
  @Query(() => RecordChangeConnection, { description: 'What waits for one of the caller’s scopes, newest first.' })
  recordChanges(
    @Ctx() ctx: Context,
    @Args(() => RecordChangeArgs) args: RecordChangeArgs,
  ): Promise<Page<RecordChangeType>> {
    return listRecordChanges(ctx, args);
  }

  @FieldResolver(() => ID, { description: 'For `recordChangeConfirm`. A later edit of the same detail gets another.' })
  id(@Root() { changeId }: RecordHold): string {
    return changeId;
  }

  @FieldResolver(() => String, { description: 'The name that is now on the record.' })
  async personName(@Ctx() ctx: Context, @Root() { personId }: RecordHold): Promise<string> {
    const person = await loadPerson(ctx, personId);
    return person ? personName(person) : '';
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'For each merge that it would confirm, the name and an address of both records.',
  })
  async mergedNames(@Ctx() ctx: Context, @Root() { changeId }: RecordHold): Promise<string | null> {
    return (await loadChange(ctx, changeId)).mergedNames;
  }

  @FieldResolver(() => [String], { description: 'Those of the caller’s scopes whose history it would open.' })
  async scopes(@Ctx() ctx: Context, @Root() { changeId }: RecordHold): Promise<string[]> {
    return (await loadChange(ctx, changeId)).scopes;
  }

  @FieldResolver(() => [ChangedDetailType], { description: 'All that one confirmation would trust.' })
  async details(@Ctx() ctx: Context, @Root() { changeId }: RecordHold): Promise<ChangedDetailType[]> {
    return (await loadChange(ctx, changeId)).details;
  }

  @Scoped('admin:portal')
  @Mutation(() => Payload, { description: 'Trusts a change with the history that the caller’s own scopes guard.' })
  recordChangeConfirm(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return confirmRecordChange(ctx, id);
  }

  @Scoped('admin:portal')
  @Mutation(() => Payload, {
    description: 'Puts back the earlier email or phone, and unlinks a held account. Anything else stays closed.',
  })
  recordChangeRefuse(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return refuseRecordChange(ctx, id);
  }
}
