import { Person, replyContact, signedUp } from '#modules/people';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { InboxItem } from '../entities/inbox-item.ts';
import { notifyStaff } from './notify-staff.ts';

export type NewItem = Pick<InboxItem, 'kind' | 'firstName' | 'lastName' | 'email' | 'phone' | 'language'> &
  Partial<InboxItem>;

export function fingerprintOf({ keyring }: Context, facts: unknown[]): string {
  return keyring.fingerprint('inbox-fingerprint', JSON.stringify(facts));
}

/** Holds a lock until the transaction ends, so that of two at once the second finds the first. */
export async function earlierItem(tx: Context, fingerprint: string): Promise<InboxItem | null> {
  await advisoryLock(tx, `inbox-${fingerprint}`);
  return tx.db.findOne(InboxItem, { where: { fingerprint }, order: { createdAt: 'DESC' } });
}

/** Ties a form to its person, noting the addresses that only the form has. */
export async function filedUnder(
  { db }: Context,
  personId: string,
  form: Pick<InboxItem, 'email' | 'phone'>,
): Promise<Pick<InboxItem, 'personId' | 'offRecord'>> {
  const person = await db.findOneByOrFail(Person, { id: personId });
  return {
    personId,
    offRecord: (['email', 'phone'] as const).filter((detail) => form[detail] && form[detail] !== person[detail]),
  };
}

/** For an item that came with no form. A held address is left out, or it would count as one that the person gave. */
export async function contactOnRecord(tx: Context, person: Person): Promise<Omit<NewItem, 'kind'>> {
  const { id: personId, firstName, lastName, language } = person;
  const { email = null, phone = null } = (await replyContact(tx, personId, 'admin:inbox')) ?? {};
  return { personId, firstName, lastName, email, phone, language };
}

export async function fileItem(tx: Context, details: NewItem): Promise<InboxItem> {
  const item = await tx.db.save(tx.db.create(InboxItem, { createdAt: tx.now, lastHeardAt: tx.now, ...details }));
  if (item.status !== 'spam') await notifyStaff(tx, item, 'arrived');
  return item;
}

export const fileSignUp = signedUp.handledBy((ctx, { key, startsAt, ...signUp }) =>
  inTransaction(ctx, async (tx) => {
    const fingerprint = fingerprintOf(tx, [signUp.kind, key]);
    const person = await tx.db.findOneBy(Person, { id: signUp.personId });
    if (!person || (await earlierItem(tx, fingerprint))) return;
    const contact = { ...(await contactOnRecord(tx, person)), wantsTexts: person.wantsTexts };
    await fileItem(tx, { ...signUp, ...contact, fingerprint, startsAt: startsAt ? new Date(startsAt) : null });
  }),
);
