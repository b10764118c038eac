import { Any, Not } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { AUTOMATIC_SOURCES, Consent, type ConsentSource } from '../entities/consent.ts';

/** The opt-out in force for an address, on any record. Given a `source`, only that source's opt-outs count. */
export async function withdrawalAt(
  { db }: Context,
  channel: Consent['channel'],
  address: string | null,
  source?: ConsentSource,
): Promise<Consent | null> {
  if (!address) return null;
  const where = [
    { channel, address, isGranted: true },
    { channel, address, source: source ?? Not(Any(AUTOMATIC_SOURCES)) },
  ];
  const latest = await db.findOne(Consent, { where, order: { createdAt: 'DESC' } });
  return latest?.isGranted === false ? latest : null;
}
