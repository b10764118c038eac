import type { Context } from '#platform/context.ts';
import { GroupReader } from '../entities/group-reader.ts';
import type { Membership } from '../entities/membership.ts';

type Seat = Pick<Membership, 'groupId' | 'personId'>;

/** Opens a prayer or topic to those who are in the group at this moment. */
export async function shareWithGroup({ db }: Context, groupId: string, itemId: string): Promise<void> {
  await db.query(
    `INSERT INTO group_reader (item_id, account_id, group_id)
     SELECT $2, account.id, group_id FROM group_membership tie JOIN account USING (person_id)
     WHERE group_id = $1 AND standing = 'current' ON CONFLICT DO NOTHING`,
    [groupId, itemId],
  );
}

export async function deleteReaders({ db }: Context, itemId: string): Promise<void> {
  await db.delete(GroupReader, { itemId });
}

/** The new member may read what the leader who let them in reads and no more, so staff gain nothing by making themselves leader. */
export async function shareHistory(
  { db }: Context,
  { groupId, personId }: Seat,
  hostId?: string | null,
): Promise<void> {
  await db.query(
    `INSERT INTO group_reader (item_id, account_id, group_id)
     SELECT item_id, newcomer.id, group_id FROM group_reader, account newcomer
     WHERE group_id = $1 AND newcomer.person_id = $2 AND account_id = $3 ON CONFLICT DO NOTHING`,
    [groupId, personId, hostId ?? null],
  );
}

export async function closeHistory({ db }: Context, { groupId, personId }: Seat): Promise<void> {
  await db.query(
    'DELETE FROM group_reader WHERE group_id = $1 AND account_id IN (SELECT id FROM account WHERE person_id = $2)',
    [groupId, personId],
  );
}
