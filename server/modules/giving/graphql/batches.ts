import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import {
  addBatch,
  closeBatch,
  deleteBatch,
  finishCount,
  removeEntry,
  saveEntry,
  updateBatch,
} from '../actions/batches.ts';
import type { BatchStatus } from '../entities/batch.ts';
import { findBatch, listBatches } from '../queries/batches.ts';
import { BatchStatusEnum, BatchType, GiftBatchEntryInput, GiftBatchInput } from './batch-types.ts';

@ObjectType({ description: 'The outcome of changing a batch or its entries.' })
class GiftBatchPayload extends Payload {
  @Field(() => BatchType, { nullable: true, description: 'As it now stands.' })
  batch?: BatchType;
}

@ArgsType()
class BatchListArgs extends SearchArgs {
  @Field(() => BatchStatusEnum, { nullable: true, description: 'Only these.' })
  status?: BatchStatus | null;
}

const BatchConnection = connectionOf('GiftBatch', BatchType);

@Resolver()
export class BatchResolver {
  @Scoped('admin:giving')
  @Query(() => BatchConnection, { description: 'Every batch, latest first.' })
  giftBatches(@Ctx() ctx: Context, @Args(() => BatchListArgs) args: BatchListArgs): Promise<Page<BatchType>> {
    return listBatches(ctx, args);
  }

  @Scoped('admin:giving')
  @Query(() => BatchType, { nullable: true, description: 'One batch.' })
  giftBatch(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<BatchType | null> {
    return findBatch(ctx, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: 'Opens an empty batch.' })
  async giftBatchCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => GiftBatchInput) input: GiftBatchInput,
  ): Promise<GiftBatchPayload> {
    return { batch: await addBatch(ctx, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: 'Changes a batch that is not closed. A counted one opens again.' })
  async giftBatchUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GiftBatchInput) input: GiftBatchInput,
    @VersionArg() version?: number | null,
  ): Promise<GiftBatchPayload> {
    return { batch: await updateBatch(ctx, id, input, version) };
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, { description: 'Deletes a batch that is not closed, with its entries.' })
  giftBatchDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteBatch(ctx, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: 'Adds or replaces an entry. A counted batch opens again.' })
  async giftBatchEntrySave(
    @Ctx() ctx: Context,
    @Arg('batchId', () => ID) batchId: string,
    @Arg('input', () => GiftBatchEntryInput) input: GiftBatchEntryInput,
  ): Promise<GiftBatchPayload> {
    return { batch: await saveEntry(ctx, batchId, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: 'Removes an entry. A counted batch opens again.' })
  async giftBatchEntryRemove(
    @Ctx() ctx: Context,
    @Arg('batchId', () => ID) batchId: string,
    @Arg('key', () => String) key: string,
  ): Promise<GiftBatchPayload> {
    return { batch: await removeEntry(ctx, batchId, key) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: "The first counter's word. The entries must match the count." })
  async giftBatchFinishCount(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('countedCents', () => Cents, { nullable: true, description: "Omitted, the batch's own." })
    countedCents?: number | null,
  ): Promise<GiftBatchPayload> {
    return { batch: await finishCount(ctx, id, countedCents) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftBatchPayload, { description: "A second person's word, which puts the batch in the ledger." })
  async giftBatchConfirm(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @VersionArg() version?: number | null,
  ): Promise<GiftBatchPayload> {
    return { batch: await closeBatch(ctx, id, version) };
  }
}
