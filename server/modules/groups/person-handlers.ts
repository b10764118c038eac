import { churchDetails } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler, type TimelineEntry } from '#platform/person-handler.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { lockGroup } from './actions/authority.ts';
import { fillGroup } from './actions/waitlist.ts';
import type { Group } from './entities/group.ts';
import { Membership, STANDINGS } from './entities/membership.ts';

const TIMELINE_MEETINGS = 40;

const DEEDS = {
  joined: { en: 'Joined', es: 'Se unió a' },
  left: { en: 'Left', es: 'Dejó' },
  attended: { en: 'Attended', es: 'Asistió a' },
};

interface InGroup {
  id: string;
  groupId: string;
  name: Translation;
}

type Tie = InGroup & Pick<Membership, 'standing' | 'isLeader' | 'note' | 'joinedAt' | 'leftAt'>;

function tiesOf({ db }: Context, personId: string): Promise<Tie[]> {
  return db.query(
    `SELECT tie.id, g.id AS "groupId", g.name, standing, is_leader AS "isLeader", note, joined_at AS "joinedAt",
       left_at AS "leftAt"
     FROM group_membership tie JOIN study_group g ON g.id = tie.group_id WHERE person_id = $1 ORDER BY tie.created_at`,
    [personId],
  );
}

function meetingsOf(
  { db }: Context,
  personId: string,
  limit: number | null,
): Promise<(InGroup & { day: string; time: string })[]> {
  return db.query(
    `SELECT meeting.id, g.id AS "groupId", g.name, meeting.day, meeting.start_time AS time
     FROM attendance came JOIN occurrence meeting ON meeting.id = came.date_id
     JOIN study_group g ON g.id = meeting.group_id
     WHERE came.person_id = $1 ORDER BY meeting.day DESC LIMIT $2`,
    [personId, limit],
  );
}

async function absorb({ db }: Context, kept: Membership, dropped: Membership): Promise<void> {
  await db.delete(Membership, { id: dropped.id });
  const joinings = [kept, dropped].flatMap(({ joinedAt }) => joinedAt?.getTime() ?? []);
  await db.update(
    Membership,
    { id: kept.id },
    {
      isLeader: kept.isLeader || dropped.isLeader,
      joinedAt: joinings.length > 0 ? new Date(Math.min(...joinings)) : null,
      wasRemoved: kept.standing !== 'current' && (kept.wasRemoved || dropped.wasRemoved),
    },
  );
}

const rows = personRows('group_membership', { scope: 'admin:groups', exported: [] });

/** Locks those of their groups that have a waitlist, which may now get a place. */
async function lockGroupsOf(tx: Context, personId: string): Promise<Group[]> {
  const groups = [];
  for (const { groupId } of await tx.db.find(Membership, { where: { personId }, order: { groupId: 'ASC' } })) {
    if (await tx.db.existsBy(Membership, { groupId, standing: 'waitlisted' }))
      groups.push(await lockGroup(tx, groupId));
  }
  return groups;
}

/** Where both are tied to one group, the closer standing is kept, with the earlier joining. */
async function merge(tx: Context, fromId: string, intoId: string): Promise<void> {
  const groups = await lockGroupsOf(tx, fromId);
  for (const from of await tx.db.findBy(Membership, { personId: fromId })) {
    const into = await tx.db.findOneBy(Membership, { personId: intoId, groupId: from.groupId });
    if (!into) continue;
    const isCloser = STANDINGS.indexOf(from.standing) < STANDINGS.indexOf(into.standing);
    await (isCloser ? absorb(tx, from, into) : absorb(tx, into, from));
  }
  await rows.merge(tx, fromId, intoId);
  for (const group of groups) await fillGroup(tx, group);
}

async function erase(tx: Context, personId: string): Promise<void> {
  const groups = await lockGroupsOf(tx, personId);
  await rows.erase(tx, personId);
  for (const group of groups) await fillGroup(tx, group);
}

async function timeline(ctx: Context, personId: string): Promise<TimelineEntry[]> {
  if (!can(ctx.actor, 'admin:groups')) return [];
  const { timeZone } = await churchDetails(ctx);
  const entry = (deed: keyof typeof DEEDS, { id, groupId, name }: InGroup, at: Date | null): TimelineEntry[] => {
    const title = inEachLanguage((language) => `${DEEDS[deed][language]} ${inLanguage(name, language)}`);
    return at ? [{ id: `${id}-${deed}`, at, title, adminPath: `/admin/groups/${groupId}` }] : [];
  };
  const [ties, meetings] = [await tiesOf(ctx, personId), await meetingsOf(ctx, personId, TIMELINE_MEETINGS)];
  return [
    ...ties.flatMap((tie) => [...entry('joined', tie, tie.joinedAt), ...entry('left', tie, tie.leftAt)]),
    ...meetings.flatMap((meeting) => entry('attended', meeting, instantOf(meeting.day, meeting.time, timeZone))),
  ];
}

async function exportGroups(ctx: Context, personId: string): Promise<Record<string, unknown>> {
  const named = <Row extends InGroup>({ id: _, groupId: __, name, ...rest }: Row): object => ({
    group: inLanguage(name, ctx.language),
    ...rest,
  });
  return {
    groups: (await tiesOf(ctx, personId)).map(named),
    groupAttendance: (await meetingsOf(ctx, personId, null)).map(named),
  };
}

export const personHandlers: PersonHandler[] = [{ ...rows, merge, erase, timeline, export: exportGroups }];
