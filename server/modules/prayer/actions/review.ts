import { identityErrors, loadAccount } from '#modules/identity';
import { sendEmail } from '#modules/messaging';
import { requireImpartial } from '#modules/moderation';
import { alertStaff } from '#modules/notices';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { day, optional, paragraphs, readChanges, readFields, required, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { PrayerEntry } from '../entities/prayer-entry.ts';
import { Prayer } from '../entities/prayer.ts';
import { prayerErrors } from '../errors.ts';
import { broadcastChange } from '../live.ts';
import { contactOf, reviewersOf } from '../queries/inbox.ts';
import { adminPathOf, isForTheWall, mayReviewEntry, prayersToReview, scopeToReview } from '../visibility.ts';
import { HEADLINES } from '../wording.ts';
import { addEntry } from './entries.ts';
import { notifyAuthor } from './notify.ts';

export interface Target {
  id: string;
  /** The version that was read. */
  version?: number;
}

/** Staff can change only these, so they cannot widen the audience or name the author. */
type StaffChanges = Partial<
  Pick<
    Prayer,
    | 'review'
    | 'earlierCircle'
    | 'reviewNote'
    | 'needsReview'
    | 'translation'
    | 'language'
    | 'assigneeId'
    | 'dueOn'
    | 'isFollowedUp'
  >
>;

const AMONG_STAFF = { isForReaders: false };

function change(
  ctx: Context,
  { id, version }: Target,
  work: (tx: Context, before: Prayer) => StaffChanges | Promise<StaffChanges>,
  { isForReaders = true } = {},
): Promise<Prayer> {
  return inTransaction(ctx, async (tx) => {
    const before = found(await prayersToReview(tx).andWhere({ id }).setLock('for_no_key_update').getOne());
    if (isForReaders) await requireImpartial(tx, before.authorId, scopeToReview(before));
    if (version !== undefined && version !== before.version) throw prayerErrors.PRAYER_CHANGED();
    const after = await tx.db.save(Prayer, { ...before, ...(await work(tx, before)) });
    await audit(tx, null, { prayer: id });
    if (isForReaders) await broadcastChange(tx, after, before);
    return after;
  });
}

export function approvePrayer(ctx: Context, target: Target): Promise<Prayer> {
  return change(ctx, target, async (tx, prayer) => {
    // Only the updates that this reviewer was shown.
    const waiting = await tx.db.findBy(PrayerEntry, { prayerId: prayer.id, isApproved: false });
    for (const { id } of waiting.filter((entry) => mayReviewEntry(tx, prayer, entry))) {
      await tx.db.update(PrayerEntry, { id }, { isApproved: true });
    }
    if (prayer.review !== 'approved') await notifyAuthor(tx, prayer, isForTheWall(prayer) ? 'approved' : 'read');
    return { review: 'approved', earlierCircle: null, reviewNote: null, needsReview: false };
  });
}

export function declinePrayer(ctx: Context, target: Target, given: OptionalString): Promise<Prayer> {
  const { note } = readFields({ note: given }, { note: optional(paragraphs(600)) });
  return change(ctx, target, async (tx, prayer) => {
    if (prayer.review !== 'declined') await notifyAuthor(tx, prayer, 'declined');
    return { review: 'declined', earlierCircle: null, reviewNote: note, needsReview: false };
  });
}

interface PrayerTranslationInput {
  into: Language;
  translation?: string | null;
}

export function translatePrayer(ctx: Context, target: Target, input: PrayerTranslationInput): Promise<Prayer> {
  const { translation } = readFields(input, { translation: optional(paragraphs(3000)) });
  return change(ctx, target, () => ({ translation, language: input.into === 'en' ? 'es' : 'en' }));
}

interface PrayerFollowUpInput {
  assigneeId?: string | null;
  dueOn?: string | null;
  isFollowedUp?: boolean | null;
}

export function followUpPrayer(ctx: Context, id: string, input: PrayerFollowUpInput): Promise<Prayer> {
  const changes = readChanges(input, {
    assigneeId: (given) => given || null,
    dueOn: optional(day),
    isFollowedUp: required<boolean>,
  });
  return change(
    ctx,
    { id },
    async (tx, prayer) => {
      if (!changes.assigneeId || changes.assigneeId === prayer.assigneeId) return changes;
      const assignee = (await reviewersOf(tx, prayer)).find((account) => account.id === changes.assigneeId);
      if (!assignee) throw prayerErrors.PRAYER_ASSIGNEE_CANNOT_SEE('assigneeId');
      await alertStaff(tx, [assignee], { subject: HEADLINES.assigned, path: adminPathOf(prayer), kind: 'assignment' });
      return changes;
    },
    AMONG_STAFF,
  );
}

/** A caller has no page to read it on, so the words go by email. An answer comes to the pastor and not the office. */
async function emailCaller(tx: Context, prayer: Prayer, body: string, allowsShared: boolean): Promise<void> {
  const contact = await contactOf(tx, prayer);
  if (!contact?.email || !contact.language) throw prayerErrors.PRAYER_CALLER_HAS_NO_EMAIL();
  if (contact.isEmailShared && !allowsShared) throw identityErrors.REPLY_ADDRESS_SHARED('allowsShared');
  const { email: to, language, personId } = contact;
  const pastor = tx.actor.accountId ? await loadAccount(tx, tx.actor.accountId) : null;
  const paragraphs = [...body.split(/\n{2,}/), ...(pastor?.fullName ? [pastor.fullName] : [])];
  await sendEmail(
    tx,
    { to, language, personId, replyTo: pastor?.email },
    { subject: HEADLINES.replied[language], paragraphs },
  );
}

/** A reply reaches even an anonymous author, through the site, without the pastor learning who they are. */
export function writeAsPastor(
  ctx: Context,
  id: string,
  kind: 'reply' | 'note',
  body: string,
  allowsShared = false,
): Promise<Prayer> {
  return change(
    ctx,
    { id },
    async (tx, prayer) => {
      const entry = await addEntry(tx, prayer, kind, body);
      if (entry?.kind !== 'reply') return {};
      await (prayer.authorId ? notifyAuthor(tx, prayer, 'replied') : emailCaller(tx, prayer, entry.body, allowsShared));
      return {};
    },
    AMONG_STAFF,
  );
}

export async function takeDownEntry(ctx: Context, id: string): Promise<Prayer> {
  const entry = found(await ctx.db.findOneBy(PrayerEntry, { id }));
  return change(ctx, { id: entry.prayerId }, async (tx, prayer) => {
    if (!mayReviewEntry(tx, prayer, entry)) throw commonErrors.NOT_FOUND();
    await tx.db.delete(PrayerEntry, { id });
    return {};
  });
}
