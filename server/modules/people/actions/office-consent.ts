import { hasStopped } from '#modules/messaging';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { Consent } from '../entities/consent.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { withdrawalAt } from '../queries/withdrawals.ts';
import { recordConsent } from './consent.ts';
import { lockPerson } from './lock.ts';

async function requireTextable(ctx: Context, { phone }: Person): Promise<void> {
  if (!phone) throw peopleErrors.CONSENT_NEEDS_PHONE();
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
