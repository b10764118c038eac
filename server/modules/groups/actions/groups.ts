import { isDeepStrictEqual } from 'node:util';
import { checkUpload } from '#modules/content';
import { loadImage, releaseImage } from '#modules/media';
import { churchClock, hasStarted, previewOf, type Preview } from '#modules/scheduling';
import { inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import {
  clockTime,
  isId,
  line,
  listOf,
  optional,
  paragraphs,
  readChanges,
  readFields,
  required,
  wholeNumber,
  type InputOf,
} from '#platform/input.ts';
import { LANGUAGES, type SpokenLanguage } from '#platform/text/locale.ts';
import { optionalTranslation, translation } from '#platform/text/translation.ts';
import { broadcastGroupChange } from '../activity.ts';
import { Group, type Admission, type GroupTopic } from '../entities/group.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { directionsTo, groupNotification, notifiedNames, notifyMembers } from '../notifications.ts';
import { loadGroup } from '../queries/groups.ts';
import { loadComingMeetings } from '../queries/meetings.ts';
import { isCallerIn } from '../queries/members.ts';
import { loadHeadcount } from '../queries/roster.ts';
import { auditStaff, isGroupStaff, lockAsLeader, lockGroup, spendChange } from './authority.ts';
import { meetingsPlan, planMeetings } from './plan-meetings.ts';
import { LARGEST_GROUP } from './seats.ts';
import { fillGroup } from './waitlist.ts';

const ARRANGEMENTS = {
  weekday: wholeNumber(0, 6),
  time: clockTime,
  weeksOfMonth: (given?: number[] | null) => [...new Set(listOf(wholeNumber(1, 5), 5)(given))].sort(),
  place: optionalTranslation(line(120)),
  homeAddress: optional(line(200)),
};

const DETAILS = {
  ...ARRANGEMENTS,
  name: translation(line(80)),
  description: optionalTranslation(paragraphs(1000)),
  topic: required<GroupTopic>,
  language: required<SpokenLanguage>,
  admission: required<Admission>,
  capacity: (given?: number | null) => (typeof given === 'number' ? wholeNumber(2, LARGEST_GROUP)(given) : null),
  imageId: (given?: string | null) => given ?? null,
};

type GivenArrangements = InputOf<typeof ARRANGEMENTS>;
type GivenGroup = InputOf<typeof DETAILS>;

const differ = (before: Group, after: Group, names: string[]): boolean =>
  names.some((name) => !isDeepStrictEqual(before[name as keyof Group], after[name as keyof Group]));

/** Adding a translation of the place is not a change of place. */
function isRearranged(before: Group, after: Group): boolean {
  const isElsewhere = LANGUAGES.some(
    (language) => before.place[language] && before.place[language] !== after.place[language],
  );
  return isElsewhere || differ(before, after, ['weekday', 'time', 'weeksOfMonth', 'homeAddress']);
}

async function saveChanges(tx: Context, before: Group, changes: Partial<Group>): Promise<Group> {
  const after = edited(before, changes);
  if (differ(before, after, Object.keys(changes))) after.isSample = false;
  await tx.db.save(Group, after);
  await planMeetings(tx, after);
  await broadcastGroupChange(tx, after.id);
  if (isRearranged(before, after)) {
    await spendChange(tx, after);
    const [coming, clock] = [await loadComingMeetings(tx, after.id), await churchClock(tx)];
    const next = coming.find((meeting) => !meeting.cancelledAt && !hasStarted(meeting, clock));
    await notifyMembers(tx, after, {
      ...groupNotification('rearranged', after),
      details: next && directionsTo(after, next),
    });
  }
  return after;
}

export function addGroup(ctx: Context, input: GivenGroup): Promise<Group> {
  return inTransaction(ctx, async (tx) => {
    const details = readFields(input, DETAILS);
    await checkUpload(tx, loadImage, 'imageId', input.imageId);
    const group = await tx.db.save(Group, details);
    await planMeetings(tx, group);
    await auditStaff(tx, group);
    return group;
  });
}

export function updateGroup(ctx: Context, id: string, input: GivenGroup, version?: number | null): Promise<Group> {
  return inTransaction(ctx, async (tx) => {
    const changes = readChanges(input, DETAILS);
    await checkUpload(tx, loadImage, 'imageId', input.imageId);
    const before = await lockForEdit(tx, Group, { id, version });
    const count = await loadHeadcount(tx, before.id);
    if (changes.capacity && changes.capacity < count) throw groupErrors.GROUP_CAPACITY_TOO_SMALL('capacity', { count });
    const after = await saveChanges(tx, before, changes);
    if (before.imageId !== after.imageId) await releaseImage(tx, before.imageId);
    // Those who wait came without a leader's yes, which the group now asks for.
    if (before.admission === 'open' && after.admission !== 'open') {
      await tx.db.update(Membership, { groupId: id, standing: 'waitlisted' }, { standing: 'requested' });
    }
    await fillGroup(tx, after);
    await auditStaff(tx, after);
    return after;
  });
}

/** A leader's share of the group's details: when and where it usually meets. */
export async function rearrangeGroup(
  ctx: Context,
  id: string,
  input: GivenArrangements,
  version?: number | null,
): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    await lockAsLeader(tx, id);
    await saveChanges(tx, await lockForEdit(tx, Group, { id, version }), readChanges(input, ARRANGEMENTS));
  });
  await invalidatePublicCache(ctx);
}

/** For a leader of the group, or the staff who manage groups. */
export function previewArrangements(ctx: Context, id: string, input: GivenArrangements): Promise<Preview> {
  return previewOf(ctx, async () => {
    const mayPreview = isId(id) && (isGroupStaff(ctx) || (await isCallerIn(ctx, id, { asLeader: true })));
    const before = found(mayPreview ? await loadGroup(ctx, id) : null);
    const after = { ...before, ...readChanges(input, ARRANGEMENTS) };
    const notified = isRearranged(before, after) ? await notifiedNames(ctx, before.id) : [];
    return { plan: await meetingsPlan(ctx, after), notified };
  });
}

export function archiveGroup(ctx: Context, id: string, isArchived: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockGroup(tx, id);
    if (isArchived) await notifyMembers(tx, before, groupNotification('archived', before));
    const after = await tx.db.save(Group, edited(before, { isArchived }));
    await planMeetings(tx, after);
    await fillGroup(tx, after);
    await broadcastGroupChange(tx, id);
    await auditStaff(tx, after, { isArchived });
  });
}

export async function removeGroup(tx: Context, { id, imageId }: Group): Promise<void> {
  await tx.db.delete(Group, { id });
  await releaseImage(tx, imageId);
}

export function deleteGroup(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockGroup(tx, id);
    if (await tx.db.existsBy(Membership, { groupId: id })) throw groupErrors.GROUP_HAS_HISTORY();
    await removeGroup(tx, group);
    await auditStaff(tx, group);
  });
}
