import { officialName, ownAccount } from '#modules/identity';
import { lockPeople } from '#modules/people';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { DetailChange } from '../entities/detail-change.ts';
import { RelativeAct } from '../entities/relative.ts';
import { familyErrors } from '../errors.ts';
import { asMember, familyOf, type Family } from '../queries/family.ts';
import { notifyHelped } from '../templates.ts';

const CORRECTIONS: RateLimit = { name: 'family-correction', attempts: 100, minutes: 24 * 60 };

/** Runs one correction at a time, so that two parents who add a child together add one. */
export async function inFamily<Result>(
  ctx: Context,
  forPersonId: OptionalString,
  work: (tx: Context, family: Family) => Promise<Result>,
): Promise<Result> {
  await spendAttempt(ctx, CORRECTIONS, signedInAs(ctx).accountId);
  return inTransaction(asMember(ctx), async (tx) => {
    await lockPeople(tx);
    const family = await familyOf(tx, forPersonId);
    if (!family) throw familyErrors.FAMILY_NEEDS_RECORD();
    return work(tx, family);
  });
}

/** Who a hold names. A relative's change is not the person's own doing, and the treasurer must see whose it was. */
export async function asAuthor(tx: Context, { relative }: Family): Promise<Context> {
  return relative ? { ...tx, actor: { kind: 'system', name: officialName(await ownAccount(tx)), scopes: [] } } : tx;
}

type NewChange = Pick<DetailChange, 'personId' | 'differences'> & Partial<DetailChange>;

/** Shows the change to the office, and a relative's to the person too. */
export async function recordChange(tx: Context, { person, relative }: Family, change: NewChange): Promise<void> {
  const role = relative ? 'relative' : change.personId === person.id ? 'self' : 'parent';
  await tx.db.insert(DetailChange, { accountId: signedInAs(tx).accountId, role, createdAt: tx.now, ...change });
  if (!relative) return;
  await tx.db.insert(RelativeAct, {
    relativeId: relative.id,
    title: { en: 'Changed the details', es: 'Cambió los datos' },
    differences: change.differences,
    createdAt: tx.now,
  });
  await notifyHelped(tx, relative, 'corrected');
}
