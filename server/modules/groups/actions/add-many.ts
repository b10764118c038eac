import {
  bulkOutcome,
  selectedPeople,
  type BulkOutcome,
  type LeftOutReason,
  type PeopleSelection,
} from '#modules/lists';
import type { Person } from '#modules/people';
import { inTransaction, type Context } from '#platform/context.ts';
import { line, readFields } from '#platform/input.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { lockAsLeaderOrAdmin } from './authority.ts';
import { welcome } from './roster.ts';
import { freeSeats, LARGEST_GROUP } from './seats.ts';

/** Places go by last name. With too few, nobody is added unless the rest may wait. */
export function addPeopleToGroup(
  ctx: Context,
  groupId: string,
  selection: PeopleSelection,
  joinsWaitlist: boolean,
): Promise<BulkOutcome & { waitlistedCount: number }> {
  return inTransaction(ctx, async (tx) => {
    readFields({ groupId }, { groupId: line(36) });
    const group = await lockAsLeaderOrAdmin(tx, groupId);
    const query = await selectedPeople(tx, selection);
    const people = await query
      .orderBy('person.search_text')
      .limit(LARGEST_GROUP + 1)
      .getMany();
    if (people.length > LARGEST_GROUP) throw groupErrors.GROUP_SELECTION_TOO_LARGE(undefined, { limit: LARGEST_GROUP });
    const standings = new Map((await tx.db.findBy(Membership, { groupId })).map((tie) => [tie.personId, tie.standing]));

    function reasonFor({ id, status, isOrganization }: Person): LeftOutReason | undefined {
      if (standings.get(id) === 'current') return 'unchanged';
      if (status === 'deceased') return 'deceased';
      return isOrganization ? 'organization' : undefined;
    }

    const joining = people.filter((person) => !reasonFor(person));
    const places = await freeSeats(tx, group);
    if (joining.length > places && !joinsWaitlist) {
      throw groupErrors.GROUP_TOO_FEW_PLACES('groupId', { count: joining.length, places });
    }
    for (const person of joining) await welcome(tx, group, person, joinsWaitlist);
    const verdicts = people.map((person) => ({ id: person.id, reason: reasonFor(person) }));
    const { leftOut } = await bulkOutcome(tx, selection, verdicts);
    const changedCount = Math.min(joining.length, places);
    return { changedCount, waitlistedCount: joining.length - changedCount, leftOut };
  });
}
