import { IsNull } from 'typeorm';
import { Account, loadAccount, ownAccount } from '#modules/identity';
import { Person, personName } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { mayConfirm } from '#platform/access/guest-forms.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { ownName } from '#platform/contact.ts';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors, found, UserError } from '#platform/errors.ts';
import { emailAddress, line, phoneNumber, readFields, type InputOf, type OptionalString } from '#platform/input.ts';
import { Relative } from '../entities/relative.ts';
import { familyErrors as errors } from '../errors.ts';
import { isAdult, ownAdultRecord, ownRecord } from '../queries/own-record.ts';
import { helpedBy, relativesOf } from '../queries/relatives.ts';
import { notifyHelped, notifyOfEnd, safeName, sendInvitation } from '../templates.ts';

const MOST_RELATIVES = 5;
const INVITATIONS: RateLimit = { name: 'relative-invitation', attempts: 10, minutes: 24 * 60 };

function emailOrPhone(given: OptionalString): string {
  const text = line(254)(given);
  if (text.includes('@')) return emailAddress(text);
  try {
    return phoneNumber(text);
  } catch (error) {
    throw error instanceof UserError ? errors.RELATIVE_ADDRESS_INVALID() : error;
  }
}

const VALIDATORS = { name: ownName, address: emailOrPhone };
type RelativeInput = InputOf<typeof VALIDATORS>;

const lockRelativesOf = (tx: Context, personId: string): Promise<void> => advisoryLock(tx, `relatives ${personId}`);

/** Nothing in the answer depends on whether the church knows the address. Inviting twice is inviting once. */
async function invite(
  tx: Context,
  person: Person,
  { name, address }: Pick<Relative, 'name' | 'address'>,
  namer: Partial<Pick<Relative, 'namedById' | 'namedByStaff'>>,
): Promise<void> {
  await lockRelativesOf(tx, person.id);
  const own = [person, ...(await tx.db.findBy(Account, { personId: person.id }))];
  if (own.some(({ email, phone }) => address === email || address === phone)) {
    throw errors.RELATIVE_ADDRESS_IS_OWN('address');
  }
  const relatives = await relativesOf(tx, person.id);
  if (relatives.some((each) => each.address === address)) return;
  if (relatives.length >= MOST_RELATIVES) throw errors.RELATIVES_TOO_MANY(undefined, { limit: MOST_RELATIVES });
  if (!(await mayConfirm(tx, address.includes('@') ? 'email' : 'text', address))) {
    throw errors.RELATIVE_UNREACHABLE('address');
  }
  const relative = await tx.db.save(Relative, { personId: person.id, name, address, createdAt: tx.now, ...namer });
  await sendInvitation(tx, person, address);
  await notifyHelped(tx, relative, 'named');
}

export async function inviteOwnRelative(ctx: Context, input: RelativeInput): Promise<void> {
  const { accountId } = signedInAs(ctx);
  const details = readFields(input, VALIDATORS);
  const person = await ownAdultRecord(ctx);
  await spendAttempt(ctx, INVITATIONS, accountId);
  await inTransaction(ctx, (tx) => invite(tx, person, details, { namedById: accountId }));
}

export function inviteByOffice(
  ctx: Context,
  personId: string,
  input: RelativeInput,
  isPresent: boolean,
): Promise<void> {
  const details = readFields(input, VALIDATORS);
  if (!isPresent) throw errors.RELATIVE_NEEDS_PRESENCE('isPresent');
  return inTransaction(ctx, async (tx) => {
    const person = found(await tx.db.findOneBy(Person, { id: personId }));
    if (person.status === 'deceased') throw commonErrors.NOT_FOUND();
    if (!(await isAdult(tx, person))) throw errors.FAMILY_ADULTS_ONLY();
    // The person reads this, and an actor's name includes the address that signs in.
    const staff = tx.actor.accountId ? await loadAccount(tx, tx.actor.accountId) : null;
    await invite(tx, person, details, { namedByStaff: staff?.fullName ?? tx.actor.name });
    await audit(tx, personName(person), { relative: details.name });
  });
}

export function acceptInvitation(ctx: Context, id: string): Promise<void> {
  const { accountId } = signedInAs(ctx);
  return inTransaction(ctx, async (tx) => {
    const named = await tx.db.findOneBy(Relative, { id });
    if (named) await lockRelativesOf(tx, named.personId);
    const own = await helpedBy(tx, accountId);
    const relative = own.find((each) => each.id === named?.id);
    if (!relative) throw errors.RELATIVE_INVITATION_GONE();
    if (relative.accountId) return;
    // They were invited by both email and phone.
    if (own.some((each) => each.accountId && each.personId === relative.personId))
      return void (await end(tx, relative));
    // The address may be shared or mistyped, so the person is shown who it really was.
    const name = safeName((await ownAccount(tx)).fullName ?? '') ?? relative.name;
    await tx.db.update(Relative, { id }, { accountId, name });
    await notifyHelped(tx, { ...relative, name }, 'accepted');
  });
}

/** False when it had ended already. */
async function end(tx: Context, { id, personId }: Relative): Promise<boolean> {
  await lockRelativesOf(tx, personId);
  return (await tx.db.update(Relative, { id, endedAt: IsNull() }, { endedAt: tx.now })).affected === 1;
}

/** By either of the two. The other is told. */
export function endOwn(ctx: Context, id: string): Promise<void> {
  const { accountId } = signedInAs(ctx);
  return inTransaction(ctx, async (tx) => {
    const relative = found(await tx.db.findOneBy(Relative, { id }));
    if (relative.personId === (await ownRecord(tx))?.id) {
      if (await end(tx, relative)) await notifyOfEnd(tx, relative);
      return;
    }
    const isHelping = (await helpedBy(tx, accountId)).some((each) => each.id === relative.id);
    if (!isHelping && relative.accountId !== accountId) throw commonErrors.NOT_FOUND();
    if ((await end(tx, relative)) && isHelping) {
      await notifyHelped(tx, relative, relative.accountId ? 'ended' : 'declined');
    }
  });
}

export function endByOffice(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const relative = found(await tx.db.findOneBy(Relative, { id }));
    const person = found(await tx.db.findOneBy(Person, { id: relative.personId }));
    await audit(tx, personName(person), { relative: relative.name });
    if (!(await end(tx, relative))) return;
    await notifyOfEnd(tx, relative);
    if (relative.accountId) await notifyHelped(tx, relative, 'ended');
  });
}

/** The person keeps the relative's name, beside what was done for them. */
export async function forgetRelative(tx: Context, accountId: string): Promise<void> {
  for (const relative of await tx.db.findBy(Relative, { accountId })) {
    if (await end(tx, relative)) await notifyHelped(tx, relative, 'ended');
  }
  await tx.db.update(Relative, { accountId }, { address: '' });
}
