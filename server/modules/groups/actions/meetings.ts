import { isDeepStrictEqual } from 'node:util';
import { IsNull, Not } from 'typeorm';
import { churchToday } from '#modules/church';
import { cancelled, restored, type Timing } from '#modules/scheduling';
import { replaceAttendance } from '#modules/signups';
import { inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import {
  clockTime,
  day,
  line,
  optional,
  paragraphs,
  readFields,
  type InputOf,
  type OptionalString,
} from '#platform/input.ts';
import type { Translation } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import type { Group } from '../entities/group.ts';
import { Meeting } from '../entities/meeting.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { meetingAt } from '../meeting-timing.ts';
import { notifyOfMeeting } from '../notifications.ts';
import { loadComingMeetings } from '../queries/meetings.ts';
import { auditStaff, lockAsLeaderOrAdmin, spendChange } from './authority.ts';

const MOST_COMING = 80;

const asTyped = (text: string | null): Translation => ({ en: text ?? '', es: text ?? '' });

const DETAILS = {
  day,
  time: clockTime,
  otherPlace: optional(line(120)),
  otherAddress: optional(line(200)),
  note: optional(paragraphs(300)),
};

type GivenMeeting = InputOf<typeof DETAILS>;

function readMeeting(
  input: GivenMeeting,
  before?: Meeting,
): Timing & Pick<Meeting, 'startTime' | 'place' | 'note' | 'otherAddress'> {
  const standing = before && { ...before, time: before.startTime, otherPlace: before.place.en, note: before.note.en };
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const { day, time, otherPlace, otherAddress, note } = readFields(
    { ...standing, ...Object.fromEntries(given) },
    DETAILS,
  );
  return { ...meetingAt(day, time), place: asTyped(otherPlace), otherAddress, note: asTyped(note) };
}

async function lockMeeting(tx: Context, id: string, version?: number | null): Promise<[Group, Meeting]> {
  const group = await lockAsLeaderOrAdmin(tx, found(await tx.db.findOneBy(Meeting, { id })).groupId);
  return [group, await lockForEdit(tx, Meeting, { id, version })];
}

/** Runs on the saved row. Throwing rolls the change back. */
async function checkTime(tx: Context, { id, groupId, day, startTime }: Meeting): Promise<void> {
  const today = await churchToday(tx);
  if (day < today) throw groupErrors.GROUP_MEETING_IN_PAST('day');
  if (day > addDays(today, 366)) throw groupErrors.GROUP_MEETING_TOO_FAR('day');
  if (await tx.db.existsBy(Meeting, { id: Not(id), groupId, day, startTime, cancelledAt: IsNull() })) {
    throw groupErrors.GROUP_MEETING_CLASH('day');
  }
}

async function requireStillToCome(tx: Context, { day, attendanceTakenAt }: Meeting): Promise<void> {
  if (attendanceTakenAt || day < (await churchToday(tx))) throw groupErrors.GROUP_MEETING_OVER();
}

export function addMeeting(ctx: Context, groupId: string, input: GivenMeeting): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeaderOrAdmin(tx, groupId);
    const details = readMeeting(input);
    if ((await loadComingMeetings(tx, group.id)).length >= MOST_COMING) {
      throw commonErrors.TOO_MANY(undefined, { limit: MOST_COMING });
    }
    const meeting = await tx.db.save(Meeting, { ...details, groupId, ruleDay: details.day, isException: true });
    await checkTime(tx, meeting);
    await spendChange(tx, group);
    await notifyOfMeeting(tx, 'added', group, { before: meeting, after: meeting });
    await auditStaff(tx, group, { day: meeting.day });
  });
}

export function updateMeeting(ctx: Context, id: string, input: GivenMeeting, version?: number | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const [group, before] = await lockMeeting(tx, id, version);
    const changes = readMeeting(input, before);
    if (before.cancelledAt) throw groupErrors.GROUP_MEETING_CANCELLED();
    await requireStillToCome(tx, before);
    if (Object.entries(changes).every(([name, value]) => isDeepStrictEqual(before[name as keyof Meeting], value)))
      return;
    const after = { ...before, ...changes, version: before.version + 1 };
    after.isException ||= after.day !== before.day || after.startTime !== before.startTime;
    await checkTime(tx, await tx.db.save(Meeting, after));
    await spendChange(tx, group);
    await notifyOfMeeting(tx, 'changed', group, { before, after });
    await auditStaff(tx, group, { day: after.day });
  });
}

/** The note gives the reason. When the meeting is back on, so is the note that it had. */
export function cancelMeeting(
  ctx: Context,
  id: string,
  input: { isCancelled: boolean; note?: OptionalString },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const [group, before] = await lockMeeting(tx, id);
    const { isCancelled } = input;
    const { note } = readFields(input, { note: DETAILS.note });
    await requireStillToCome(tx, before);
    if (Boolean(before.cancelledAt) === isCancelled) return;
    const changed = isCancelled ? cancelled(before, asTyped(note), tx.now) : restored(before);
    if (!isCancelled && note) changed.note = asTyped(note);
    const after = await tx.db.save(Meeting, changed);
    if (!isCancelled) await checkTime(tx, after);
    await spendChange(tx, group);
    await notifyOfMeeting(tx, isCancelled ? 'cancelled' : 'restored', group, { before, after });
    await auditStaff(tx, group, { day: after.day, isCancelled });
  });
}

/** Replaces the list of who came. Those who have left since may stay on it. */
export function saveAttendance(ctx: Context, id: string, memberIds: string[], version?: number | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const [group, meeting] = await lockMeeting(tx, id, version);
    if (meeting.cancelledAt) throw groupErrors.GROUP_MEETING_CANCELLED();
    if (meeting.day > (await churchToday(tx))) throw groupErrors.GROUP_ATTENDANCE_TOO_EARLY();
    const memberships = await tx.db.findBy(Membership, { groupId: group.id });
    const present = [...new Set(memberIds)].map((memberId) => {
      const member = memberships.find((each) => each.id === memberId && (each.joinedAt || each.standing === 'current'));
      if (!member) throw groupErrors.GROUP_NOT_ON_ROSTER('memberIds');
      return member.personId;
    });
    await replaceAttendance(tx, id, present);
    await tx.db.save(Meeting, edited(meeting, { attendanceTakenAt: tx.now }));
    await auditStaff(tx, group, { day: meeting.day, present: present.length });
  });
}
