import { holdOfficeLink, lockPeople, Person, personName } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { addressesOf } from '../address.ts';
import { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { officialName } from '../names.ts';
import type { NewPassword } from '../passwords.ts';
import { ownAccount } from '../queries/accounts.ts';
import { sharedAmong } from '../queries/sharing.ts';
import { OFFICE_CODE_USED } from '../templates.ts';
import { challengeForCode, createChallenge, useUpChallenge } from './challenges.ts';
import { acceptOwnPassword, savePassword } from './credentials.ts';
import { notifyOwner } from './notify-owner.ts';
import { requireFreshFactor } from './proofs.ts';

const LIFETIME_MINUTES = 24 * 60;

/** The code counts only in a session of its account, which takes the place of the device that asked. */
const requestIdFor = ({ keyring }: Context, accountId: string): string => keyring.sign('office-code', accountId);

/** The code and the shared address are the two halves of the proof, so nobody on the staff may have both. */
async function requireImpartial(tx: Context, account: Account): Promise<void> {
  if (can(tx.actor, 'admin:*')) return;
  if (account.roles.length > 0) throw identityErrors.OFFICE_CODE_FOR_STAFF();
  const id = tx.actor.accountId ?? tx.actor.apiToken?.ownerId;
  const issuer = id ? await tx.db.findOneBy(Account, { id }) : null;
  const record = issuer?.personId ? await tx.db.findOneBy(Person, { id: issuer.personId }) : null;
  const own = [issuer, record].flatMap((each) => (each ? addressesOf(each) : []));
  if (addressesOf(account).some((address) => own.includes(address))) throw identityErrors.OWN_PERSON_LINK();
}

/** For the office to hand to a member in person. It is held as a link by hand is, and ends any earlier code. */
export function createOfficeCode(ctx: Context, accountId: string): Promise<string> {
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const account = found(await tx.db.findOneBy(Account, { id: accountId }));
    await requireImpartial(tx, account);
    const person = found(account.personId ? await tx.db.findOneBy(Person, { id: account.personId }) : null);
    if (account.isDisabled) throw identityErrors.ACCOUNT_DISABLED();
    if ((await sharedAmong(tx, account)).length === 0) throw identityErrors.OFFICE_CODE_NOT_NEEDED();
    const request = { purpose: 'office-code', address: account.id, accountId: account.id } as const;
    await tx.db.delete(Challenge, request);
    const { code } = await createChallenge(
      tx,
      { ...request, language: account.language, minutes: LIFETIME_MINUTES },
      requestIdFor(tx, account.id),
    );
    await holdOfficeLink(tx, person, account);
    await audit(tx, personName(person), { account: officialName(account) });
    return code;
  });
}

export async function redeemOfficeCode(ctx: Context, input: NewPassword & { code: string }): Promise<void> {
  const account = await ownAccount(ctx);
  await requireFreshFactor(ctx, account);
  const typed = { requestId: requestIdFor(ctx, account.id), code: input.code };
  const challenge = await challengeForCode(ctx, typed, ['office-code']);
  const password = await acceptOwnPassword(ctx, account, input);
  await inTransaction(ctx, async (tx) => {
    await useUpChallenge(tx, challenge);
    await savePassword(tx, account, password);
    await notifyOwner(tx, account, OFFICE_CODE_USED);
  });
}
