import { churchToday } from '#modules/church';
import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Intercession } from '#server/modules/prayer/entities/intercession.ts';
import { PrayerEntry } from '#server/modules/prayer/entities/prayer-entry.ts';
import { Prayer } from '#server/modules/prayer/entities/prayer.ts';
import { languageOf } from '#server/modules/prayer/language-of.ts';
import { sampleEmail } from './accounts.ts';

type Sample = Partial<Prayer> & { by?: string; body: string; update?: string; encouragement?: string };

const WAITING = { review: 'waiting', needsReview: true } as const;

const SAMPLES: Sample[] = [
  {
    by: 'office',
    body: 'My brother has been looking for work since the packing house closed. Please pray for an open door.',
    update: 'He starts on Monday. Thank you for praying!',
  },
  {
    by: 'member',
    body: 'Please pray for my mother as she settles into a new home, and for patience for all of us.',
    audience: 'members',
    encouragement: 'We went through this last year. Praying for gentle days.',
  },
  {
    by: 'treasurer',
    body: 'Pido oración por mi hija, que empieza la universidad lejos de casa. Que encuentre buenas amistades.',
    translation: 'Please pray for my daughter, who is starting college far from home. May she find good friends.',
  },
  {
    by: 'editor',
    body: 'Surgery on Thursday morning. Pray for steady hands and a calm heart.',
    isAnonymous: true,
    isUrgent: true,
  },
  { by: 'office', body: 'Por la lluvia que necesita el valle y por quienes trabajan en el campo.', ...WAITING },
  { by: 'member', body: 'Things are hard at home. I would be grateful for a call.', audience: 'pastors', ...WAITING },
  {
    callerName: 'Eulalia Montes',
    callerPhone: '+15595550175',
    body: 'Por mi hermana, que empieza su tratamiento el lunes.',
    audience: 'pastors',
    ...WAITING,
  },
];

/** Written straight to the tables, so that the demo starts with an empty outbox. */
export async function addSamplePrayers(ctx: Context): Promise<void> {
  const { db } = ctx;
  const today = await churchToday(ctx);
  const idOf = async (role: string): Promise<string> =>
    (await db.findOneByOrFail(Account, { email: sampleEmail(role) })).id;
  const usual = {
    audience: 'everyone',
    isAnonymous: false,
    isUrgent: false,
    review: 'approved',
    needsReview: false,
  } as const;
  for (const { by, update, encouragement, ...details } of SAMPLES) {
    const authorId = by ? await idOf(by) : null;
    const dates = { askedOn: today, answeredOn: update ? today : null };
    const prayer = await db.save(Prayer, {
      ...usual,
      ...details,
      ...dates,
      authorId,
      language: languageOf(details.body),
    });
    if (prayer.review !== 'approved') continue;
    const entry = { prayerId: prayer.id, writtenOn: today, circle: prayer.audience, isApproved: true };
    if (update) await db.insert(PrayerEntry, { ...entry, kind: 'update', body: update, authorId });
    if (encouragement) {
      await db.insert(PrayerEntry, {
        ...entry,
        kind: 'encouragement',
        body: encouragement,
        authorId: await idOf('editor'),
      });
    }
    for (const role of ['pastor', 'moderator', 'admin'].slice(prayer.serial % 3)) {
      await db.insert(Intercession, { prayerId: prayer.id, accountId: await idOf(role) });
    }
  }
}
