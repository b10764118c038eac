import { Any, MoreThan } from 'typeorm';
import { churchToday } from '#modules/church';
import { accountIsKnown, NAMELESS, plainName } from '#modules/identity';
import { countsAsChild, linkIsVouched, Person, personName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { Invitation } from '../entities/invitation.ts';
import { Membership, type Standing } from '../entities/membership.ts';

export interface RosterEntry extends Membership {
  person: Person;
}

/** Leaders first, then by name. */
const loadEntries = defineLoader(async ({ db }, groupIds) => {
  const entries = (await db
    .createQueryBuilder(Membership, 'tie')
    .innerJoinAndMapOne('tie.person', Person, 'person', 'person.id = tie.person_id')
    .where({ groupId: Any(groupIds) })
    .orderBy('tie.is_leader', 'DESC')
    .addOrderBy('person.first_name')
    .addOrderBy('person.last_name')
    .getMany()) as RosterEntry[];
  return groupIds.map((id) => entries.filter(({ groupId }) => groupId === id));
});

export async function rosterOf(ctx: Context, groupId: string, wanted: Standing = 'current'): Promise<RosterEntry[]> {
  return (await loadEntries(ctx, groupId)).filter(({ standing }) => standing === wanted);
}

/** The next first. */
export async function waitlistOf(ctx: Context, groupId: string): Promise<RosterEntry[]> {
  const waiting = await rosterOf(ctx, groupId, 'waitlisted');
  return waiting.sort((a, b) => Number(a.waitingSince) - Number(b.waitingSince));
}

export const loadHeadcount = defineLoader(async ({ db }, groupIds) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT group_id AS id, count(*)::integer FROM group_membership
     WHERE group_id = ANY($1) AND standing = 'current' GROUP BY group_id`,
    [groupIds],
  );
  return groupIds.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});

interface Access {
  hasAccount: boolean;
  /** They can sign in, but the church knows none of their accounts. */
  isWaiting: boolean;
  isStaff: boolean;
}

export const loadAccess = defineLoader(async ({ db }, personIds): Promise<Access[]> => {
  const rows = await db.query<(Access & { id: string })[]>(
    `SELECT person_id AS id, TRUE AS "hasAccount", NOT bool_or(${accountIsKnown('account')}) AS "isWaiting",
       bool_or(roles <> '{}') AS "isStaff"
     FROM account WHERE person_id = ANY($1) AND NOT is_disabled GROUP BY person_id`,
    [personIds],
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  return personIds.map((id) => byId.get(id) ?? { hasAccount: false, isWaiting: false, isStaff: false });
});

/** Whether someone can sign in as this person. */
export const loadHasAccount = async (ctx: Context, personId: string): Promise<boolean> =>
  (await loadAccess(ctx, personId)).hasAccount;

/** A record's name may have come from an account, so symbols and titles are stripped as they are from an account's. */
async function shownName(ctx: Context, { id, firstName, lastName }: Person): Promise<string> {
  return plainName(`${firstName} ${lastName}`.trim(), await loadAccess(ctx, id));
}

/** For leaders: someone with no name is shown by their email or phone. */
export async function rosterName(ctx: Context, person: Person): Promise<string> {
  return (
    (await shownName(ctx, person)) || personName({ ...person, firstName: '', lastName: '' }) || NAMELESS[ctx.language]
  );
}

/** The names of the groups that each person is in or has asked to join. */
export const loadGroupNames = defineLoader(async ({ db, language }, personIds) => {
  const rows = await db.query<{ id: string; name: Translation }[]>(
    `SELECT tie.person_id AS id, g.name FROM group_membership tie JOIN study_group g ON g.id = tie.group_id
     WHERE tie.person_id = ANY($1) AND tie.standing <> 'former' AND NOT g.is_archived ORDER BY tie.created_at`,
    [personIds],
  );
  return personIds.map((id) => rows.filter((row) => row.id === id).map(({ name }) => inLanguage(name, language)));
});

export const loadInvitations = defineLoader(async ({ db, now }, groupIds) => {
  const where = { groupId: Any(groupIds), expiresAt: MoreThan(now) };
  const invitations = await db.find(Invitation, { where, order: { createdAt: 'ASC' } });
  return groupIds.map((id) => invitations.filter(({ groupId }) => groupId === id));
});

/** The requests to join the group `g` when no leader is there to answer them. */
export const UNATTENDED_REQUESTS = `FROM group_membership request
  WHERE request.group_id = g.id AND request.standing = 'requested' AND NOT EXISTS (
    SELECT FROM group_membership leader JOIN account a ON a.person_id = leader.person_id AND NOT a.is_disabled
      AND ${accountIsKnown('a')} AND ${linkIsVouched('a', 'admin:groups')}
    WHERE leader.group_id = g.id AND leader.is_leader)`;

export async function countUnattendedRequests({ db }: Context): Promise<number> {
  const [row] = await db.query<{ count: number | null }[]>(
    `SELECT sum((SELECT count(*) ${UNATTENDED_REQUESTS}))::integer AS count FROM study_group g WHERE NOT g.is_archived`,
  );
  return row?.count ?? 0;
}

export interface Companion {
  name: string;
  isLeader: boolean;
  isStaff: boolean;
}

/** Not `rosterName`, which would give away the address of someone who has no name on record. */
export async function companionsIn(ctx: Context, groupId: string): Promise<Companion[]> {
  const today = await churchToday(ctx);
  const adults = (await rosterOf(ctx, groupId)).filter(({ person }) => !countsAsChild(person, today));
  const companions = adults.map(async ({ isLeader, person }) => {
    const { isStaff, isWaiting } = await loadAccess(ctx, person.id);
    return isWaiting ? [] : { isLeader, isStaff, name: (await shownName(ctx, person)) || NAMELESS[ctx.language] };
  });
  return (await Promise.all(companions)).flat();
}
