import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { PersonHandler } from '#platform/person-handler.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { adminPathOf } from '../actions/notify.ts';
import { PrayerEntry } from '../entities/prayer-entry.ts';
import { Prayer } from '../entities/prayer.ts';
import { prayersToReview } from '../visibility.ts';

const TITLE = { en: 'Asked for prayer', es: 'Pidió oración' };

export async function prayerData({ db }: Context, authorId: string): Promise<Record<string, unknown>> {
  const order = { serial: 'ASC' } as const;
  const prayers = await db.find(Prayer, { where: { authorId }, order });
  const entries = await db.find(PrayerEntry, { where: { authorId, kind: Any(['update', 'encouragement']) }, order });
  return {
    prayers: prayers.map(({ askedOn, body, audience, isSharedWithPastors, isAnonymous, isUrgent, answeredOn }) => {
      return { askedOn, body, audience, isSharedWithPastors, isAnonymous, isUrgent, answeredOn };
    }),
    prayerEntries: entries.map(({ writtenOn, kind, body }) => ({ writtenOn, kind, body })),
  };
}

/** Requests belong to an account, so a person's record only shows pastors the ones that carry a name. */
export const prayerTimeline: PersonHandler = {
  columns: [],
  merge: () => Promise.resolve(),
  erase: () => Promise.resolve(),
  export: () => Promise.resolve({}),
  async timeline(ctx, personId) {
    if (!can(ctx.actor, 'admin:pastoral')) return [];
    const prayers = await prayersToReview(ctx)
      .andWhere(
        'NOT prayer.is_anonymous AND prayer.author_id IN (SELECT id FROM account WHERE person_id = :personId)',
        {
          personId,
        },
      )
      .orderBy('prayer.serial', 'DESC')
      .limit(50)
      .getMany();
    const { timeZone } = await churchDetails(ctx);
    return prayers.map((prayer) => ({
      id: prayer.id,
      at: instantOf(prayer.askedOn, '12:00', timeZone),
      title: TITLE,
      adminPath: adminPathOf(prayer),
    }));
  },
};
