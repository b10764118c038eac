import type { Context } from '#platform/context.ts';
import { Announcement } from './entities/announcement.ts';

const DAY_MS = 24 * 60 * 60_000;
const SAMPLE = { isSample: true };

const SAMPLES: Pick<Announcement, 'title' | 'body'>[] = [
  {
    title: { en: 'There is a group for you this season', es: 'Esta temporada hay un grupo para usted' },
    body: {
      en: 'Our groups meet on weekday mornings, on evenings and on Saturdays, in English and in Spanish. Come once and see: no one will ask you to commit.\n\n[Find a group](/community/groups)',
      es: 'Nuestros grupos se reúnen por la mañana, por la tarde y los sábados, en español y en inglés. Venga una vez a conocer, sin ningún compromiso.\n\n[Buscar un grupo](/community/groups)',
    },
  },
  {
    title: { en: 'The pantry needs rice and beans', es: 'La despensa necesita arroz y frijol' },
    body: {
      en: 'Leave dry goods in the basket by the front door on any Sunday.',
      es: 'Deje alimentos no perecederos en la canasta de la entrada cualquier domingo.',
    },
  },
  {
    title: { en: 'Need a ride on Sunday?', es: '¿Necesita transporte el domingo?' },
    body: {
      en: 'Call the office by Friday, and a neighbor from the church will pick you up.',
      es: 'Llame a la oficina a más tardar el viernes y alguien de la iglesia pasará por usted.',
    },
  },
];

export async function seedSampleAnnouncements({ db, now }: Context): Promise<void> {
  const rows = SAMPLES.map((sample, index) => {
    const publishAt = new Date(now.getTime() - (1 + 4 * index) * DAY_MS);
    return { ...sample, ...SAMPLE, publishAt, createdAt: publishAt };
  });
  await db.insert(Announcement, rows);
}
