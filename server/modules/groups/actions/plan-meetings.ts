import { churchToday } from '#modules/church';
import { inTransaction, type Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { Group } from '../entities/group.ts';
import { usualDays } from '../schedule.ts';

const WEEKS_AHEAD = 13;

/** Brings the coming meetings into line with the usual schedule. What a leader arranged for one of them stays. */
export async function planMeetings(tx: Context, group: Group): Promise<void> {
  const today = await churchToday(tx);
  const days = group.isArchived ? [] : usualDays(group, today, WEEKS_AHEAD);
  const following = 'group_id = $1 AND day >= $2 AND NOT is_moved AND attendance_taken_at IS NULL';
  await tx.db.query(
    `DELETE FROM group_meeting WHERE ${following} AND usual_day <> ALL($3::date[])
       AND (is_cancelled OR num_nonnulls(other_place, other_address, note) = 0)`,
    [group.id, today, days],
  );
  await tx.db.query(
    `UPDATE group_meeting SET time = $4, version = version + 1
     WHERE ${following} AND usual_day = ANY($3::date[]) AND time <> $4`,
    [group.id, today, days, group.time],
  );
  await tx.db.query(
    `INSERT INTO group_meeting (group_id, usual_day, day, time)
     SELECT $1, usual, usual, $3 FROM unnest($2::date[]) AS usual
     WHERE NOT EXISTS (SELECT FROM group_meeting WHERE group_id = $1 AND day = usual AND time = $3)
     ON CONFLICT DO NOTHING`,
    [group.id, days, group.time],
  );
}

export const upkeep: JobHandler = {
  name: 'group-upkeep',
  schedule: '23 * * * *',
  async run(ctx) {
    await ctx.db.query('DELETE FROM group_invitation WHERE expires_at < $1', [ctx.now]);
    for (const { id } of await ctx.db.findBy(Group, { isArchived: false })) {
      await inTransaction(ctx, async (tx) => {
        const group = await tx.db.findOne(Group, { where: { id }, lock: { mode: 'for_no_key_update' } });
        if (group) await planMeetings(tx, group);
      });
    }
  },
};
