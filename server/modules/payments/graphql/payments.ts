import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import { ChurchType } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { PAYMENT_METHODS, PAYMENT_STATUSES } from '../entities/payment.ts';
import { canPayOnline } from '../stripe/client.ts';

export const PaymentStatusEnum = enumOf(
  'PaymentStatus',
  PAYMENT_STATUSES,
  'How an online payment stands: waiting for the payer, on its way from a bank, paid, refused, or never finished.',
);

export const PaymentMethodEnum = enumOf(
  'PaymentMethod',
  PAYMENT_METHODS,
  'What pays online: a card or a bank account.',
);

@Resolver(() => ChurchType)
export class PaymentsResolver {
  @FieldResolver(() => Boolean, { description: 'False until Stripe is connected.' })
  takesPayments(@Ctx() ctx: Context): boolean {
    return canPayOnline(ctx);
  }
}
