import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { erasePhonedIn } from './actions/phoned-in.ts';
import { PrayerEntry } from './entities/prayer-entry.ts';
import { Prayer } from './entities/prayer.ts';
import { adminPathOf, prayersToReview } from './visibility.ts';

const TITLE = { en: 'Asked for prayer', es: 'Pidió oración' };

function exported({ askedOn, body, audience, isSharedWithPastors, isAnonymous, isUrgent, answeredOn }: Prayer): object {
  return { askedOn, body, audience, isSharedWithPastors, isAnonymous, isUrgent, answeredOn };
}

export async function prayerData({ db }: Context, authorId: string): Promise<Record<string, unknown>> {
  const order = { serial: 'ASC' } as const;
  const prayers = await db.find(Prayer, { where: { authorId }, order });
  const entries = await db.find(PrayerEntry, { where: { authorId, kind: Any(['update', 'encouragement']) }, order });
  return {
    prayers: prayers.map(exported),
    prayerEntries: entries.map(({ writtenOn, kind, body }) => ({ writtenOn, kind, body })),
  };
}

/** Only a phoned-in request belongs to a person. The timeline shows pastors those of her accounts too, if named. */
export const prayerPersonHandler: PersonHandler = {
  ...personRows('prayer', { scope: 'admin:pastoral', exported: [] }),
  erase: erasePhonedIn,
  async export({ db }, personId) {
    const prayers = await db.find(Prayer, { where: { personId }, order: { serial: 'ASC' } });
    return prayers.length > 0 ? { phonedInPrayers: prayers.map(exported) } : {};
  },
  async timeline(ctx, personId) {
    if (!can(ctx.actor, 'admin:pastoral')) return [];
    const prayers = await prayersToReview(ctx)
      .andWhere(
        `NOT prayer.is_anonymous AND (prayer.person_id = :personId
          OR prayer.author_id = ANY(ARRAY(SELECT id FROM account WHERE person_id = :personId)))`,
        { personId },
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
