import { Any, Not } from 'typeorm';
import type { Context } from '../../../platform/context.ts';
import { Consent, type ConsentSource } from '../entities/consent.ts';

/**
 * The no that stands for an address, on whichever record or on the one given. One that the site recorded by itself,
 * when a yes stopped holding, is nobody's wish.
 */
export async function withdrawalAt(
  { db }: Context,
  channel: Consent['channel'],
  address: string | null,
  of: { personId?: string } = {},
): Promise<Consent | null> {
  if (!address) return null;
  const where = { ...of, channel, address, source: Not(Any<ConsentSource>(['newNumber', 'merge'])) };
  const latest = await db.findOne(Consent, { where, order: { createdAt: 'DESC' } });
  return latest?.isGranted === false ? latest : null;
}
