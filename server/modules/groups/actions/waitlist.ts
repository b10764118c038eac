import { notify } from '#modules/notices';
import { STILL_WAITING } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import { broadcastGroupChange } from '../activity.ts';
import type { Group } from '../entities/group.ts';
import { Membership } from '../entities/membership.ts';
import { groupNotification, notifyLeaders, notifyOfAdmission } from '../notifications.ts';
import { readersAmong } from '../queries/members.ts';
import { waitlistOf } from '../queries/roster.ts';
import { freeSeats, seat } from './seats.ts';

/** For someone who would be let in now if there were room. The group's row must be locked. */
export async function addToWaitlist(tx: Context, group: Group, personId: string): Promise<void> {
  const own = { groupId: group.id, personId };
  if (await tx.db.existsBy(Membership, { ...own, standing: 'waitlisted' })) return;
  // The database's clock, because two requests may share the same `now`.
  const waiting = { standing: 'waitlisted', waitingSince: () => 'clock_timestamp()' } as const;
  await tx.db.upsert(Membership, { ...own, ...waiting }, ['groupId', 'personId']);
  await broadcastGroupChange(tx, group.id);
  const details = inEachLanguage((language) => [STILL_WAITING[language]]);
  await notify(tx, await readersAmong(tx, [personId]), { ...groupNotification('waitlisted', group), details });
}

/** Call it after anything that frees places. The group's row must be locked. */
export async function fillGroup(ctx: Context, group: Group): Promise<void> {
  if (group.isArchived) return;
  const tx = { ...ctx, loaders: new Map() };
  const living = (await waitlistOf(tx, group.id)).filter(({ person }) => person.status !== 'deceased');
  for (const { person } of living.slice(0, await freeSeats(tx, group))) {
    await seat(tx, group, person.id);
    await notifyOfAdmission(tx, group, person.id);
    await notifyLeaders(tx, 'joined', group, person);
  }
}
