import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SelectQueryBuilder } from 'typeorm';
import { storeImages } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { packageRoot } from '#platform/package-root.ts';
import { removeGroup } from './actions/groups.ts';
import { planMeetings } from './actions/plan-meetings.ts';
import { Group } from './entities/group.ts';

const PICTURE_FOLDER = join(packageRoot, 'assets/samples/groups');

const SAMPLES: (Partial<Group> & { picture: string })[] = [
  {
    picture: 'kitchen-table',
    name: { en: 'Around the Table', es: 'Alrededor de la mesa' },
    description: {
      en: 'Supper first, then a chapter of Luke. Children are welcome, and no one is asked to read aloud.',
      es: 'Primero cenamos y luego leemos un capítulo de Lucas. Los niños son bienvenidos y nadie tiene que leer en voz alta.',
    },
    place: { en: 'A home near the church', es: 'Una casa cerca de la iglesia' },
    topic: 'families',
    language: 'both',
    admission: 'request',
    capacity: 14,
    weekday: 2,
    time: '18:30',
  },
  {
    picture: 'morning-psalms',
    name: { en: 'Morning Psalms', es: 'Salmos por la mañana' },
    description: {
      en: 'One psalm, a cup of coffee and time to pray for our families. Held in Spanish.',
      es: 'Un salmo, un cafecito y un rato para orar por nuestras familias.',
    },
    place: { en: 'The fellowship hall', es: 'El salón de convivencia' },
    topic: 'prayer',
    language: 'es',
    admission: 'open',
    capacity: null,
    weekday: 4,
    time: '10:00',
  },
  {
    picture: 'evening-porch',
    name: { en: 'Honest Questions', es: 'Preguntas sinceras' },
    description: {
      en: 'For anyone from 18 to 30 who is working out what they believe. Bring the question that you have not dared to ask.',
      es: 'Para jóvenes de 18 a 30 años que quieren entender su fe. Traiga esa pregunta que no se ha animado a hacer. En inglés.',
    },
    place: { en: 'The church patio', es: 'El patio de la iglesia' },
    topic: 'youth',
    language: 'en',
    admission: 'open',
    capacity: 20,
    weekday: 5,
    time: '19:30',
  },
  {
    picture: 'oak-trail',
    name: { en: 'Walking with Proverbs', es: 'Caminando con Proverbios' },
    description: {
      en: 'An easy walk of two miles, with a proverb to talk over on the way and breakfast at the end.',
      es: 'Una caminata tranquila de dos millas, con un proverbio para platicar en el camino y desayuno al final.',
    },
    place: { en: 'From the church parking lot', es: 'Desde el estacionamiento de la iglesia' },
    weeksOfMonth: [1, 3],
    topic: 'bible',
    language: 'both',
    admission: 'open',
    capacity: null,
    weekday: 6,
    time: '08:00',
  },
];

export async function seedSampleGroups(tx: Context): Promise<void> {
  const files = SAMPLES.map(async ({ picture }) => ({
    name: picture,
    bytes: await readFile(join(PICTURE_FOLDER, `${picture}.webp`)),
  }));
  const images = await storeImages(tx, await Promise.all(files));
  for (const [index, { picture: _, ...details }] of SAMPLES.entries()) {
    await planMeetings(tx, await tx.db.save(Group, { ...details, imageId: images[index]?.id, isSample: true }));
  }
}

/** A sample group that someone joined or asked to join holds real data, and is kept. */
function untouchedSamples({ db }: Context): SelectQueryBuilder<Group> {
  return db
    .createQueryBuilder(Group, 'g')
    .where('g.is_sample AND NOT EXISTS (SELECT FROM group_membership WHERE group_id = g.id)');
}

export const sampleGroups: SampleSet = {
  label: { en: 'Groups', es: 'Grupos' },
  count: (ctx) => untouchedSamples(ctx).getCount(),
  async remove(tx) {
    await tx.db.find(Group, { where: { isSample: true }, lock: { mode: 'pessimistic_write' } });
    const groups = await untouchedSamples(tx).getMany();
    for (const group of groups) await removeGroup(tx, group);
    return groups.length;
  },
};
