import { Any, LessThan } from 'typeorm';
import { churchDetails } from '#modules/church';
import { accountsOfOnePerson, loadAccount, nameAmongMembers } from '#modules/identity';
import { notify } from '#modules/notices';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { Mute } from '../entities/mute.ts';
import { moderationErrors } from '../errors.ts';
import { mutesInForce, type Forum, type Written } from '../forum.ts';
import { isOwnCase, requireImpartial } from '../impartiality.ts';
import { eraseSettledQuotes, settleReports } from './reports.ts';

const HOUR_MS = 60 * 60_000;

async function auditMember(tx: Context, accountId: string, details?: AuditDetails): Promise<void> {
  await audit(tx, nameAmongMembers(found(await loadAccount(tx, accountId)), 'en'), details);
}

function notifyAuthor(
  tx: Context,
  { path, notices }: Forum,
  item: Written,
  notice: 'removed' | 'muted',
): Promise<void> {
  return notify(tx, { accountIds: [item.authorId] }, { topic: 'discussions', title: notices[notice], path });
}

/** The refusal is the same whether or not her words were reported, so she cannot tell. */
function refuseOwn(tx: Context, { authorId }: Written): void {
  if (isOwnCase(tx, authorId)) throw moderationErrors.MODERATION_OWN_CASE();
}

export interface Decision {
  isRemoved: boolean;
  /** The reports that the moderator read. If the item is kept, the others still wait. */
  reportIds?: string[] | null;
}

/** Removes or keeps an item. `apply` changes its row, and says whether it did. The caller holds the item's lock. */
export async function decide(
  tx: Context,
  forum: Forum,
  item: Written & { isErased: boolean },
  { isRemoved, reportIds }: Decision,
  apply: () => Promise<boolean>,
): Promise<void> {
  refuseOwn(tx, item);
  const hasChanged = await apply();
  await settleReports(tx, forum, [item.id], isRemoved ? null : reportIds);
  if (item.isErased) await eraseSettledQuotes(tx, forum, item.id);
  if (hasChanged && isRemoved) await notifyAuthor(tx, forum, item, 'removed');
  await auditMember(tx, item.authorId, { isRemoved });
}

/** Held by writing and by muting, so that nothing is written just behind a mute. */
const lockWriter = (tx: Context, { name }: Forum, accountId: string): Promise<void> =>
  advisoryLock(tx, `${name}-${accountId}`);

/** A mute covers them all, so a decision about it does too. */
async function accountIdsOfPerson({ db }: Context, accountId: string): Promise<string[]> {
  return (await db.query<{ id: string }[]>(accountsOfOnePerson('$1'), [accountId])).map(({ id }) => id);
}

/** Replaces any earlier mute. With null hours it lasts until it is lifted. */
export async function muteAuthor(tx: Context, forum: Forum, item: Written, hours: number | null): Promise<void> {
  refuseOwn(tx, item);
  await lockWriter(tx, forum, item.authorId);
  const endsAt = hours ? new Date(tx.now.getTime() + hours * HOUR_MS) : null;
  const others = (await accountIdsOfPerson(tx, item.authorId)).filter((id) => id !== item.authorId);
  await tx.db.delete(Mute, { accountId: Any(others), forum: forum.name });
  await tx.db.upsert(Mute, { accountId: item.authorId, forum: forum.name, endsAt }, ['accountId', 'forum']);
  await notifyAuthor(tx, forum, item, 'muted');
  await auditMember(tx, item.authorId, { days: hours && Math.ceil(hours / 24) });
}

export function liftMute(ctx: Context, forum: Forum, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { accountId } = found(await tx.db.findOneBy(Mute, { id, forum: forum.name }));
    const accountIds = await accountIdsOfPerson(tx, accountId);
    for (const each of accountIds) await requireImpartial(tx, each);
    await tx.db.delete(Mute, { accountId: Any(accountIds), forum: forum.name });
    await auditMember(tx, accountId);
  });
}

/** Refuses a muted caller, and gives any other's account id. */
export async function requireUnmuted(tx: Context, forum: Forum): Promise<string> {
  const { accountId } = signedInAs(tx);
  await lockWriter(tx, forum, accountId);
  const mute = await mutesInForce(tx, forum)
    .andWhere(`mute.account_id IN ${accountsOfOnePerson(':accountId')}`, { accountId })
    .getOne();
  if (!mute) return accountId;
  const { timeZone } = await churchDetails(tx);
  const time = mute.endsAt && spokenTime(mute.endsAt, timeZone, tx.language).replace(/\.$/, '');
  const when = time ? { en: time, es: `el ${time}` } : { en: 'further notice', es: 'nuevo aviso' };
  throw forum.mutedError(undefined, { when: when[tx.language] });
}

export const sweepMutes: JobHandler = {
  name: 'mute-sweep',
  schedule: '31 10 * * *',
  run: async ({ db, now }) => void (await db.delete(Mute, { endsAt: LessThan(now) })),
};
