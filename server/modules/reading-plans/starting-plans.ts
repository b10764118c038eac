import type { Context } from '#platform/context.ts';
import { ReadingPlan } from './entities/reading-plan.ts';
import { spreadOver } from './schedule.ts';

/** Not samples: they are true for any church, and removing the samples must not end anyone's progress. */
export async function seedPlans({ db, now: publishAt }: Context): Promise<void> {
  await db.insert(ReadingPlan, [
    {
      title: { en: 'Meet Jesus in John', es: 'Conozca a Jesús en Juan' },
      description: { en: 'One chapter a day. A good place to begin.', es: 'Un capítulo al día. Ideal para empezar.' },
      readings: spreadOver('John', 21),
      publishAt,
    },
    {
      title: { en: 'The New Testament', es: 'El Nuevo Testamento' },
      description: { en: 'About three chapters a day.', es: 'Unos tres capítulos al día.' },
      readings: spreadOver('Matt-Rev', 90),
      publishAt,
    },
    {
      title: { en: 'The whole Bible in a year', es: 'Toda la Biblia en un año' },
      description: { en: 'From Genesis to Revelation, in order.', es: 'De Génesis a Apocalipsis, en orden.' },
      readings: spreadOver('Gen-Rev', 365),
      publishAt,
    },
  ]);
}
