import { In, IsNull, Not } from 'typeorm';
import { imageDataUrl, releaseImage } from '#modules/media';
import { Message } from '#modules/messaging';
import { erasePerson, exportPerson, Person, personName, recordsToKeep, unconfirmedDonors } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { forgetAnswers } from '#platform/idempotency/keys.ts';
import type { OptionalString } from '#platform/input.ts';
import { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { officialName } from '../names.ts';
import { countSuperAdmins, ownAccount } from '../queries/accounts.ts';
import { ownDevices } from '../queries/devices.ts';
import type { OwnLink } from '../queries/own-link.ts';
import { passkeysOf } from '../queries/second-factors.ts';
import { confirmOwner } from './credentials.ts';
import { ownLink } from './person-link.ts';
import { requireFreshFactor } from './proofs.ts';
import { signOut } from './sessions.ts';
import { rememberSharers } from './sharing.ts';

export interface Departure {
  recordName: string | null;
  erasesRecord: boolean;
  keptRecords: string[];
  awaitsConfirmation: boolean;
}

async function ownRecord(ctx: Context): Promise<OwnLink & { person: Person | null; isWaiting: boolean }> {
  const link = await ownLink(ctx);
  const person = link.personId ? await ctx.db.findOneBy(Person, { id: link.personId }) : null;
  return { ...link, person, isWaiting: person !== null && (link.isByName || link.held.length > 0) };
}

export async function exportOwnData(ctx: Context): Promise<Record<string, unknown>> {
  await requireFreshFactor(ctx, await ownAccount(ctx));
  const { person, held, unconfirmed, isWaiting } = await ownRecord(ctx);
  const own = await ownAccount(ctx);
  const { createdAt, lastSignInAt, email, phone, unverifiedPhone, fullName, displayName, username, language, roles } =
    own;
  const account = {
    createdAt,
    lastSignInAt,
    email,
    phone,
    unverifiedPhone,
    unverifiedEmail: own.unverifiedEmail,
    fullName,
    displayName,
    username,
    language,
    roles,
  };
  const sections = {};
  for (const { accountData } of ctx.modules) Object.assign(sections, await accountData?.(ctx, own.id));
  return {
    exportedAt: ctx.now,
    account: { ...account, photoUrl: await imageDataUrl(ctx, own.photoId) },
    devices: (await ownDevices(ctx)).map(({ name, lastActiveAt }) => ({ name, lastActiveAt })),
    passkeys: (await passkeysOf(ctx, own.id)).map(({ name, createdAt, lastUsedAt }) => ({
      name,
      createdAt,
      lastUsedAt,
    })),
    ...(person ? await exportPerson(ctx, person, { held, unconfirmed, isWaiting }) : { person: null }),
    ...(isWaiting && { awaitingConfirmation: held.length > 0 ? held : ['admin:people'] }),
    ...sections,
  };
}

/** An account may not erase a record that another account also uses. */
async function isSoleAccount({ db }: Context, accountId: string, person: Person): Promise<boolean> {
  return !(await db.existsBy(Account, { personId: person.id, id: Not(accountId) }));
}

/** What deleting the account would erase. */
export async function planDeparture(ctx: Context, account: Account): Promise<Departure> {
  const { person, unconfirmed, isWaiting: awaitsConfirmation } = await ownRecord(ctx);
  if (!person) return { recordName: null, erasesRecord: false, keptRecords: [], awaitsConfirmation };
  const erasesRecord = !awaitsConfirmation && (await isSoleAccount(ctx, account.id, person));
  const madeBy = unconfirmed.includes('admin:giving') ? account.id : undefined;
  const kept = erasesRecord ? await recordsToKeep(ctx, person.id, madeBy) : [];
  return {
    recordName: personName(person),
    erasesRecord,
    keptRecords: kept.map((name) => name[ctx.language]),
    awaitsConfirmation,
  };
}

/** Sign-in codes were sent to the account, so no person's erasure covers them. */
async function forgetAddresses({ db }: Context, { email, phone }: Account): Promise<void> {
  const addresses = In([email, phone].filter(Boolean));
  await db.delete(Challenge, { address: addresses });
  await db.update(Message, { recipient: addresses, personId: IsNull(), sealedContent: IsNull() }, { recipient: '' });
}

export async function deleteOwnAccount(ctx: Context, proof: { currentPassword?: OptionalString }): Promise<void> {
  await confirmOwner(ctx, proof);
  await inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'staff-access');
    await advisoryLock(tx, 'recognise-person');
    const { person, isWaiting } = await ownRecord(tx);
    const account = await ownAccount(tx);
    // Unconfirmed gifts may be a namesake's, so they are kept. Checked before the account's own gifts are detached.
    const keepsGiving = person !== null && (await unconfirmedDonors(tx, [person.id])).size > 0;
    for (const { beforeAccountDeletion } of tx.modules) await beforeAccountDeletion?.(tx, account.id);
    await rememberSharers(tx, account.id);
    await tx.db.delete(Account, { id: account.id });
    if (account.roles.includes('admin') && (await countSuperAdmins(tx)) === 0) {
      throw identityErrors.LAST_ADMIN_CANNOT_LEAVE();
    }
    if (person && !isWaiting && (await isSoleAccount(tx, account.id, person))) {
      await erasePerson(tx, person.id, { keepsGiving });
    }
    await forgetAddresses(tx, account);
    await forgetAnswers(tx);
    await releaseImage(tx, account.photoId);
    if (account.roles.length > 0) await audit(tx, officialName(account));
  });
  await signOut(ctx);
}
