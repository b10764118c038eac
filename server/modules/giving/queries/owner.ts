import { ownLink } from '#modules/identity';
import { signedInAs, type Context } from '#platform/context.ts';
import type { GiftFilter } from './totals.ts';

export type Owner = NonNullable<GiftFilter['ownedBy']>;

export async function ownerOf(ctx: Context): Promise<Owner> {
  const { accountId } = signedInAs(ctx);
  const { personId, held, unconfirmed } = await ownLink(ctx);
  return [...held, ...unconfirmed].includes('admin:giving')
    ? { accountId, personId: null, heldPersonId: personId }
    : { accountId, personId, heldPersonId: null };
}
