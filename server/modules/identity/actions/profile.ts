import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { requireOwnSignIn } from '#platform/access/shared-sign-in.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { line, optional, readChanges, required, type InputOf } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { Account } from '../entities/account.ts';
import { LIMITS } from '../limits.ts';
import { asUsername } from '../names.ts';
import { ownAccount } from '../queries/accounts.ts';
import { isUnused } from '../queries/unused-accounts.ts';
import { followProfile } from './person-link.ts';

const VALIDATORS = {
  fullName: optional(line(120)),
  displayName: optional(line(120)),
  username: optional((given) => asUsername(line(120)(given))),
  language: required<Language>,
};

async function changeOwnAccount(ctx: Context, changes: Partial<Account>): Promise<Account> {
  await ctx.db.save(Account, { ...changes, id: signedInAs(ctx).accountId });
  return ownAccount(ctx);
}

export function updateProfile(ctx: Context, input: InputOf<typeof VALIDATORS>): Promise<Account> {
  const changes = readChanges(input, VALIDATORS);
  return inTransaction(ctx, async (tx) => {
    const before = await ownAccount(tx);
    const isRenamed = changes.fullName !== undefined && changes.fullName !== before.fullName;
    // The name decides whose record a waiting account joins, with all that is in it.
    if (tx.actor.isShared && isRenamed && !before.personId && !(await isUnused(tx, before))) requireOwnSignIn(tx);
    const isChosen = changes.displayName && changes.displayName !== before.displayName;
    const account = await changeOwnAccount(tx, { ...changes, ...(isChosen && { isDisplayNameChosen: true }) });
    await followProfile(tx, account, changes);
    return account;
  });
}

export async function setProfilePhoto(ctx: Context, upload: FileUpload | null | undefined): Promise<Account> {
  await spendAttempt(ctx, LIMITS.profilePhotos, signedInAs(ctx).accountId);
  const photoId = upload ? (await storeUploadedImage(ctx, upload)).id : null;
  return inTransaction(ctx, async (tx) => {
    await releaseImage(tx, (await ownAccount(tx)).photoId);
    return changeOwnAccount(tx, { photoId });
  });
}

export function completeTour(ctx: Context): Promise<Account> {
  return changeOwnAccount(ctx, { tourCompletionDate: ctx.now });
}
