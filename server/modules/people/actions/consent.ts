import type { Context } from '#platform/context.ts';
import { Consent } from '../entities/consent.ts';
import { Person } from '../entities/person.ts';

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
