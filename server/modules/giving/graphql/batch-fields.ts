import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { loadPerson } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { centsOf } from '../actions/record-gift.ts';
import type { Batch } from '../entities/batch.ts';
import { byFund, byMethod, isFirstCounter, loadBatchCents, loadEntries } from '../queries/batches.ts';
import { BatchEntryType, BatchType, MethodAmountType } from './batch-types.ts';
import { DonorType } from './donor-types.ts';
import { FundAmountType } from './gift-types.ts';

@Resolver(() => BatchType)
export class BatchFieldsResolver {
  @Rows(200)
  @FieldResolver(() => [BatchEntryType], { description: 'In the order that they were entered; at most 1,000.' })
  entries(@Ctx() ctx: Context, @Root() { id }: Batch): Promise<BatchEntryType[]> {
    return loadEntries(ctx, id);
  }

  @FieldResolver(() => Cents, { description: 'What its entries come to. Later corrections do not change it.' })
  cents(@Ctx() ctx: Context, @Root() { id }: Batch): Promise<number> {
    return loadBatchCents(ctx, id);
  }

  @Rows(10)
  @FieldResolver(() => [MethodAmountType], { description: 'The same, for each way of giving.' })
  async byMethod(@Ctx() ctx: Context, @Root() { id }: Batch): Promise<MethodAmountType[]> {
    return byMethod(await loadEntries(ctx, id));
  }

  @Rows(10)
  @FieldResolver(() => [FundAmountType], { description: 'The same, for each fund.' })
  async byFund(@Ctx() ctx: Context, @Root() { id }: Batch): Promise<FundAmountType[]> {
    return byFund(await loadEntries(ctx, id));
  }

  @FieldResolver(() => Boolean, { description: 'Whether it is counted, and the caller can be the second person.' })
  canConfirm(@Ctx() { actor }: Context, @Root() batch: Batch): boolean {
    return batch.status === 'counted' && !isFirstCounter(batch, actor);
  }
}

@Resolver(() => BatchEntryType)
export class BatchEntryFieldsResolver {
  @FieldResolver(() => DonorType, { nullable: true, description: 'Null for loose cash.' })
  donor(@Ctx() ctx: Context, @Root() { personId }: BatchEntryType): Promise<DonorType | null> | null {
    return personId ? loadPerson(ctx, personId) : null;
  }

  @FieldResolver(() => Cents, { description: 'What its lines come to.' })
  cents(@Root() { lines }: BatchEntryType): number {
    return centsOf(lines);
  }
}
