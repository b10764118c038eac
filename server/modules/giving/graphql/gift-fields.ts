import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { loadPerson } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { centsOf } from '../actions/record-gift.ts';
import type { Gift } from '../entities/gift.ts';
import { loadFund } from '../queries/funds.ts';
import { loadCorrections, loadOpeningShares, loadStandingShares, loadUnattachedCount } from '../queries/gifts.ts';
import { DonorType } from './donor-types.ts';
import { FundType } from './fund-type.ts';
import { CorrectionType, FundAmountType, GiftType } from './gift-types.ts';

@Resolver(() => FundAmountType)
export class FundAmountResolver {
  @FieldResolver(() => FundType, { description: 'The fund.' })
  async fund(@Ctx() ctx: Context, @Root() { fundId }: FundAmountType): Promise<FundType> {
    return found(await loadFund(ctx, fundId));
  }
}

@Resolver(() => GiftType)
export class GiftFieldsResolver {
  @FieldResolver(() => DonorType, { nullable: true, description: 'Null for a guest, and for loose cash.' })
  donor(@Ctx() ctx: Context, @Root() { personId }: Gift): Promise<DonorType | null> | null {
    return personId ? loadPerson(ctx, personId) : null;
  }

  @FieldResolver(() => Cents, { description: 'What it stands at after its corrections.' })
  async cents(@Ctx() ctx: Context, @Root() { id }: Gift): Promise<number> {
    return centsOf(await loadStandingShares(ctx, id));
  }

  @Rows(3)
  @FieldResolver(() => [FundAmountType], { description: 'As it stands. Empty once it is reversed whole.' })
  lines(@Ctx() ctx: Context, @Root() { id }: Gift): Promise<FundAmountType[]> {
    return loadStandingShares(ctx, id);
  }

  @Rows(3)
  @FieldResolver(() => [FundAmountType], { description: 'As it was first recorded.' })
  openingLines(@Ctx() ctx: Context, @Root() { id }: Gift): Promise<FundAmountType[]> {
    return loadOpeningShares(ctx, id);
  }

  @Rows(2)
  @FieldResolver(() => [CorrectionType], { description: 'Oldest first.' })
  corrections(@Ctx() ctx: Context, @Root() { id }: Gift): Promise<CorrectionType[]> {
    return loadCorrections(ctx, id);
  }

  @FieldResolver(() => Int, { description: "How many other gifts have this guest's email and no person." })
  async othersWithSameEmail(@Ctx() ctx: Context, @Root() { guestEmail, personId }: Gift): Promise<number> {
    return guestEmail ? (await loadUnattachedCount(ctx, guestEmail)) - (personId ? 0 : 1) : 0;
  }
}
