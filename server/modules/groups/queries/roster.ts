import { Any, MoreThan } from 'typeorm';
import type { Context } from '../../../platform/context.ts';
import { defineLoader } from '../../../platform/loaders.ts';
import type { Bilingual } from '../../../platform/locale.ts';
import { Person } from '../../people/index.ts';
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

export const loadHeadcount = defineLoader(async ({ db }, groupIds) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    `SELECT group_id AS id, count(*)::integer FROM group_membership
     WHERE group_id = ANY($1) AND standing = 'current' GROUP BY group_id`,
    [groupIds],
  );
  return groupIds.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});

/** Whether someone can sign in as this person. */
export const loadHasAccount = defineLoader(async ({ db }, personIds) => {
  const rows = await db.query<{ id: string }[]>(
    'SELECT person_id AS id FROM account WHERE person_id = ANY($1) AND NOT is_disabled',
    [personIds],
  );
  const linked = new Set(rows.map(({ id }) => id));
  return personIds.map((id) => linked.has(id));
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
}

const NAMELESS: Bilingual = { en: 'A member', es: 'Un miembro' };

/** Not `personName`, which would give away the address of someone who has no name on record. */
export async function companionsIn(ctx: Context, groupId: string): Promise<Companion[]> {
  const adults = (await rosterOf(ctx, groupId)).filter(({ person }) => !person.isChild);
  return adults.map(({ isLeader, person: { firstName, lastName } }) => ({
    isLeader,
    name: `${firstName} ${lastName}`.trim() || NAMELESS[ctx.language],
  }));
}
