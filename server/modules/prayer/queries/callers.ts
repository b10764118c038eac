import { Group } from '#modules/groups';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';

/** The groups that a caller may ask to pray. Who is in a group is for those with admin:groups. */
export async function groupsOfCaller({ db, actor }: Context, personId: string | null): Promise<Group[]> {
  if (!isId(personId) || !can(actor, 'admin:groups')) return [];
  return db
    .createQueryBuilder(Group, 'circle')
    .where(
      `NOT circle.is_archived AND circle.id IN (
        SELECT group_id FROM group_membership WHERE person_id = :personId AND standing = 'current')`,
      { personId },
    )
    .orderBy('circle.created_at')
    .getMany();
}
