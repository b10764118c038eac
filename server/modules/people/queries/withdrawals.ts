import { Any, Not } from 'typeorm';
import type { Context } from '../../../platform/context.ts';
import { Consent, type ConsentSource } from '../entities/consent.ts';

/**
 * The no that stands for an address, whichever record it was given on. One that the site recorded by itself,
 * when a yes stopped holding, is nobody's wish.
 */
export async function withdrawalAt(
  { db }: Context,
  channel: Consent['channel'],
  address: string | null,
): Promise<Consent | null> {
  if (!address) return null;
  const where = { channel, address, source: Not(Any<ConsentSource>(['newNumber', 'merge'])) };
  const latest = await db.findOne(Consent, { where, order: { createdAt: 'DESC' } });
  return latest?.isGranted === false ? latest : null;
}
