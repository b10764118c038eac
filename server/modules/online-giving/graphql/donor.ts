import { Field, ObjectType } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { OnlineGift } from '../entities/online-gift.ts';
import { donorName, loadDonorId, recipientOf } from '../queries/online-gifts.ts';

@ObjectType('OnlineDonor', { description: 'Who gives online, as the treasurer sees them.' })
export class OnlineDonorType {
  @Field(() => String, { nullable: true, description: 'On their record, or else as they typed it.' })
  name!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The email, or else the phone, that gets their receipts. Null when others read both.',
  })
  address!: string | null;

  @Field(() => Boolean, { description: "True while the gift is attached to nobody's record." })
  isGuest!: boolean;
}

export async function donorOf(ctx: Context, gift: OnlineGift): Promise<OnlineDonorType> {
  const [name, { email, phone }, donorId] = await Promise.all([
    donorName(ctx, gift),
    recipientOf(ctx, gift),
    loadDonorId(ctx, gift.id),
  ]);
  return { name, address: email ?? phone, isGuest: donorId === null };
}
