import { Any } from 'typeorm';
import { hasStopped, type Channel } from '#modules/messaging';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { adultsFirst } from '../childhood.ts';
import { AUTOMATIC_SOURCES, Consent } from '../entities/consent.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { withdrawalAt } from '../queries/withdrawals.ts';
import { lockPerson } from './lock.ts';

export async function recordConsent(
  tx: Context,
  person: Person,
  answer: Pick<Consent, 'channel' | 'isGranted' | 'source'>,
): Promise<void> {
  const isEmail = answer.channel === 'email';
  await tx.db.insert(Consent, { ...answer, personId: person.id, address: isEmail ? person.email : person.phone });
  await tx.db.update(
    Person,
    { id: person.id },
    isEmail ? { wantsEmail: answer.isGranted } : { wantsTexts: answer.isGranted },
  );
}

/** A STOP or an unsubscribe link speaks for an address, and so for everyone who shares it. */
export interface AddressAnswer {
  channel: Channel;
  address: string;
  source: Consent['source'];
}

export async function peopleAt(ctx: Context, channel: Channel, address: string): Promise<Person[]> {
  const where = channel === 'email' ? { email: address } : { phone: address };
  return adultsFirst(ctx, await ctx.db.find(Person, { where, order: { createdAt: 'ASC', id: 'ASC' } }));
}

export function wantsNews(person: Person, channel: Channel): boolean {
  return channel === 'email' ? person.wantsEmail : person.wantsTexts;
}

/** Oldest first, so that a Map built from them keeps the latest. */
export function answersFrom({ db }: Context, channel: Channel, addresses: string[]): Promise<Consent[]> {
  return db.find(Consent, { where: { channel, address: Any(addresses) }, order: { createdAt: 'ASC' } });
}

export async function withdrawConsent(tx: Context, { channel, address, source }: AddressAnswer): Promise<void> {
  for (const person of await peopleAt(tx, channel, address)) {
    if (wantsNews(person, channel)) await recordConsent(tx, person, { channel, source, isGranted: false });
  }
}

/** Undoes `withdrawConsent`, and gives no consent to anyone who had none before it. */
export async function restoreConsent(tx: Context, { channel, address, source }: AddressAnswer): Promise<void> {
  const latest = new Map((await answersFrom(tx, channel, [address])).map((answer) => [answer.personId, answer]));
  for (const person of await peopleAt(tx, channel, address)) {
    const answer = latest.get(person.id);
    if (answer?.source === source && !answer.isGranted)
      await recordConsent(tx, person, { channel, source, isGranted: true });
  }
}

/**
 * Moves this person's current opt-outs to their addresses, so that they outlive the record. A STOP is kept on the stop
 * list instead.
 */
export async function keepWithdrawals({ db }: Context, personId: string): Promise<void> {
  await db.query(
    `UPDATE consent said SET person_id = NULL
     WHERE person_id = $1 AND NOT is_granted AND address IS NOT NULL AND source <> ALL($2)
       AND NOT EXISTS (SELECT FROM consent WHERE is_granted AND created_at > said.created_at
         AND (channel, address) = (said.channel, said.address))`,
    [personId, [...AUTOMATIC_SOURCES, 'keyword']],
  );
}

async function requireTextable(ctx: Context, { phone, phoneKind }: Person): Promise<void> {
  if (!phone) throw peopleErrors.CONSENT_NEEDS_PHONE();
  if (phoneKind === 'home') throw peopleErrors.CONSENT_HOME_PHONE();
  if (await hasStopped(ctx, phone)) throw peopleErrors.CONSENT_STOPPED_BY_TEXT();
  if (await withdrawalAt(ctx, 'text', phone)) throw peopleErrors.CONSENT_WITHDRAWN();
}

/** Records an answer that someone gave to the office. */
export function setConsent(ctx: Context, id: string, answer: Pick<Consent, 'channel' | 'isGranted'>): Promise<Person> {
  const { channel, isGranted } = answer;
  return inTransaction(ctx, async (tx) => {
    const person = await lockPerson(tx, id);
    if (channel === 'text' && isGranted) await requireTextable(tx, person);
    if (channel === 'email' && isGranted && (await withdrawalAt(tx, 'email', person.email, 'unsubscribe'))) {
      throw peopleErrors.CONSENT_UNSUBSCRIBED();
    }
    await recordConsent(tx, person, { channel, isGranted, source: 'office' });
    await audit(tx, personName(person), { channel, isGranted });
    return tx.db.findOneByOrFail(Person, { id });
  });
}
