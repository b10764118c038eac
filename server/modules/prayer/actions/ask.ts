import { isDeepStrictEqual } from 'node:util';
import { churchToday } from '#modules/church';
import { deleteReaders, isCallerIn, shareWithGroup } from '#modules/groups';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { readChanges, readFields, required, type OptionalString } from '#platform/input.ts';
import { PrayerEntry } from '../entities/prayer-entry.ts';
import { Prayer, type PrayerAudience } from '../entities/prayer.ts';
import { prayerErrors } from '../errors.ts';
import { languageOf } from '../language-of.ts';
import { broadcastChange } from '../live.ts';
import { circleOf, circleShown, isForTheWall, reachesStaff } from '../visibility.ts';
import { addEntry, readWords, redirectWaitingUpdates } from './entries.ts';
import { notifyGroup, notifyStaff } from './notify.ts';

const LIMITS = {
  requests: { name: 'prayer-requests', attempts: 10, minutes: 24 * 60 },
  changes: { name: 'prayer-changes', attempts: 30, minutes: 60 },
};

type Request = Pick<Prayer, 'body' | 'audience' | 'groupId' | 'isSharedWithPastors' | 'isAnonymous' | 'isUrgent'>;

export const VALIDATORS = {
  body: readWords,
  audience: required<Prayer['audience']>,
  groupId: (given: OptionalString) => given || null,
  isSharedWithPastors: (given?: boolean | null) => given ?? false,
  isAnonymous: required<boolean>,
  isUrgent: required<boolean>,
};

export const requestIn = ({
  body,
  audience,
  groupId,
  isSharedWithPastors,
  isAnonymous,
  isUrgent,
}: Request): Request => ({
  body,
  audience,
  groupId: audience === 'group' ? groupId : null,
  isSharedWithPastors: audience === 'group' && isSharedWithPastors,
  isAnonymous,
  isUrgent,
});

async function checkGroup(tx: Context, { audience, groupId }: Request): Promise<void> {
  if (audience === 'group' && !(await isCallerIn(tx, groupId ?? ''))) {
    throw prayerErrors.PRAYER_GROUP_NOT_YOURS('groupId');
  }
}

type Standing = Pick<Prayer, 'review' | 'needsReview' | 'earlierCircle'>;

/** A group's request shows at once, unless it was taken down before and is shared with the pastors for review. */
function firstReview({ audience, isSharedWithPastors }: Request, wasStopped = false): Standing {
  const isOpenAtOnce = audience === 'group' && !(wasStopped && isSharedWithPastors);
  return { review: isOpenAtOnce ? 'approved' : 'waiting', needsReview: !isOpenAtOnce, earlierCircle: null };
}

/** When only the audience changes, readers in both the old and the new audience keep the request meanwhile. */
async function reviewAfterEdit(tx: Context, before: Prayer, request: Request): Promise<Standing> {
  const shown = circleShown(before);
  const isSame = (['body', 'isAnonymous', 'isUrgent'] as const).every((key) => request[key] === before[key]);
  if (!isSame || !shown || shown === 'pastors' || !isForTheWall(request)) {
    const wasStopped = before.review === 'declined' || (before.audience === 'group' && before.review === 'waiting');
    return firstReview(request, wasStopped);
  }
  const isWider = shown !== 'everyone' && shown !== circleOf(request);
  if (isWider) return { review: 'waiting', needsReview: true, earlierCircle: shown };
  const needsReview = await tx.db.existsBy(PrayerEntry, { prayerId: before.id, isApproved: false });
  return { review: 'approved', needsReview, earlierCircle: null };
}

const alarmsPastors = (prayer: Prayer): boolean => prayer.isUrgent && reachesStaff(prayer);

/** Saves a new request and tells its group or its reviewers. */
export async function addPrayer(
  tx: Context,
  request: Request & Pick<Prayer, 'askedOn'> & Partial<Prayer>,
): Promise<Prayer> {
  const details = { ...request, ...firstReview(request), language: languageOf(request.body) };
  const prayer = await tx.db.save(tx.db.create(Prayer, details));
  if (prayer.groupId) await shareWithGroup(tx, prayer.groupId, prayer.id);
  await notifyGroup(tx, prayer);
  await notifyStaff(tx, prayer, alarmsPastors(prayer));
  await broadcastChange(tx, prayer);
  return prayer;
}

export interface PrayerInput {
  body: string;
  audience: PrayerAudience;
  groupId?: string | null;
  isSharedWithPastors?: boolean | null;
  isAnonymous: boolean;
  isUrgent: boolean;
}

/** The same request again on the same day is a double tap, and gets the first. */
export function askForPrayer(ctx: Context, input: PrayerInput): Promise<Prayer> {
  const request = requestIn(readFields(input, VALIDATORS));
  const authorId = signedInAs(ctx).accountId;
  return inTransaction(ctx, async (tx) => {
    await checkGroup(tx, request);
    await advisoryLock(tx, `prayers-of-${authorId}`);
    const askedOn = await churchToday(tx);
    const today = await tx.db.findBy(Prayer, { authorId, askedOn });
    const earlier = today.find((prayer) => isDeepStrictEqual(requestIn(prayer), request));
    if (earlier) return earlier;
    await spendAttempt(tx, LIMITS.requests, authorId);
    return addPrayer(tx, { ...request, authorId, askedOn });
  });
}

/** Someone else's request gets the same "not found" as one that does not exist. */
async function lockOwn(tx: Context, id: string): Promise<Prayer> {
  const where = { id, authorId: signedInAs(tx).accountId };
  return found(await tx.db.findOne(Prayer, { where, lock: { mode: 'for_no_key_update' } }));
}

async function changeOwn(
  ctx: Context,
  id: string,
  work: (tx: Context, before: Prayer) => Promise<Partial<Prayer>>,
): Promise<Prayer> {
  await spendAttempt(ctx, LIMITS.changes, signedInAs(ctx).accountId);
  return inTransaction(ctx, async (tx) => {
    const before = await lockOwn(tx, id);
    const after = await tx.db.save(Prayer, { ...before, ...(await work(tx, before)) });
    const isNewlyUrgent = alarmsPastors(after) && !alarmsPastors(before);
    const hasNewReviewers = after.needsReview && (!before.needsReview || before.audience !== after.audience);
    if (isNewlyUrgent || hasNewReviewers) await notifyStaff(tx, after, isNewlyUrgent);
    if (after.groupId !== before.groupId && after.review === 'approved') await notifyGroup(tx, after);
    await broadcastChange(tx, after, before);
    return after;
  });
}

interface PrayerChangesInput {
  body?: string | null;
  audience?: PrayerAudience | null;
  groupId?: string | null;
  isSharedWithPastors?: boolean | null;
  isAnonymous?: boolean | null;
  isUrgent?: boolean | null;
}

export function editPrayer(ctx: Context, id: string, input: PrayerChangesInput): Promise<Prayer> {
  const changes = readChanges(input, VALIDATORS);
  return changeOwn(ctx, id, async (tx, before) => {
    const request = requestIn({ ...before, ...changes });
    if (isDeepStrictEqual(request, requestIn(before))) return {};
    const isMoved = circleOf(request) !== circleOf(before);
    // An author who has left the group can still go anonymous, or stop sharing with the pastors.
    if (isMoved || request.body !== before.body) await checkGroup(tx, request);
    if (isMoved && request.groupId) await shareWithGroup(tx, request.groupId, id);
    const hasLeftTheWall = isForTheWall(before) && !isForTheWall(request);
    if (hasLeftTheWall) await redirectWaitingUpdates(tx, { ...before, ...request });
    return {
      ...request,
      ...(await reviewAfterEdit(tx, before, request)),
      ...(request.body !== before.body && { language: languageOf(request.body), translation: null }),
      ...((hasLeftTheWall || !reachesStaff(request)) && { assigneeId: null }),
      version: before.version + 1,
      reviewNote: null,
      isFollowedUp: false,
    };
  });
}

async function withUpdate(tx: Context, prayer: Prayer, body: OptionalString): Promise<Partial<Prayer>> {
  if (prayer.groupId && !(await isCallerIn(tx, prayer.groupId))) throw prayerErrors.PRAYER_GROUP_LEFT();
  if (!(await addEntry(tx, prayer, 'update', body))) return {};
  return { version: prayer.version + 1, needsReview: prayer.needsReview || prayer.audience !== 'group' };
}

export function postUpdate(ctx: Context, id: string, body: string): Promise<Prayer> {
  return changeOwn(ctx, id, (tx, prayer) => withUpdate(tx, prayer, body));
}

export function markAnswered(ctx: Context, id: string, isAnswered: boolean, body: OptionalString): Promise<Prayer> {
  return changeOwn(ctx, id, async (tx, prayer) => ({
    ...(body?.trim() && (await withUpdate(tx, prayer, body))),
    answeredOn: isAnswered ? (prayer.answeredOn ?? (await churchToday(tx))) : null,
  }));
}

/** Deletes it, with all that was written under it. */
export function withdrawPrayer(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const prayer = await lockOwn(tx, id);
    await tx.db.delete(Prayer, { id });
    await deleteReaders(tx, id);
    await broadcastChange(tx, prayer);
  });
}
