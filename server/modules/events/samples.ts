import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { storeImages } from '#modules/media';
import { churchClock, readSchedule, weekOfMonth, type GivenSchedule } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { packageRoot } from '#platform/package-root.ts';
import { BLANK } from '#platform/text/translation.ts';
import { addDays, weekdayOf } from '#platform/time/days.ts';
import { insertEvent, removeSampleEvents } from './actions/events.ts';
import { ChurchEvent } from './entities/event.ts';

const PICTURE_FOLDER = join(packageRoot, 'assets/samples/events');
const [SUNDAY, WEDNESDAY, FRIDAY, SATURDAY] = [0, 3, 5, 6];

type Sample = Parameters<typeof insertEvent>[1] & { picture: string; schedule: GivenSchedule };

function samplesFrom(today: string): Sample[] {
  const next = (weekday: number, weeksLater = 0): string =>
    addDays(today, ((weekday - weekdayOf(today) + 6) % 7) + 1 + 7 * weeksLater);
  const firstFriday = [0, 1, 2, 3, 4].map((week) => next(FRIDAY, week)).find((day) => weekOfMonth(day) === 1) ?? today;
  return [
    {
      picture: 'bible-study',
      category: 'study',
      title: { en: 'Wednesday night Bible study', es: 'Estudio bíblico del miércoles' },
      description: {
        en: 'One passage, one table and plenty of questions. No homework, and no need to have come last week.\n\nWe have Bibles in English and Spanish, and the coffee is on from 6:45.',
        es: 'Un pasaje, una mesa y muchas preguntas. No hay tarea, ni hace falta haber venido la semana pasada.\n\nTenemos Biblias en español e inglés, y hay café desde las 6:45.',
      },
      takesRsvps: true,
      schedule: { day: next(WEDNESDAY), startTime: '19:00', endTime: '20:15', repeat: 'weekly' },
    },
    {
      picture: 'long-table',
      category: 'fellowship',
      title: { en: 'BYOP: bring your own plate', es: 'BYOP: traiga su propio plato' },
      description: {
        en: 'Lunch at one long table after the service. Bring a plate for each of you and, if you can, a dish to share.\n\nNew here? Just bring yourself. There is always enough.',
        es: 'Comemos en una sola mesa larga después del servicio. Traiga un plato por persona y, si puede, un platillo para compartir.\n\n¿Es su primera vez? Venga sin más. Siempre alcanza.',
      },
      takesRsvps: true,
      capacity: 80,
      questions: [
        {
          label: { en: 'What will you bring?', es: '¿Qué va a traer?' },
          choices: {
            en: 'A main dish\nA side or salad\nDessert\nDrinks',
            es: 'Un guisado\nGuarnición o ensalada\nPostre\nBebidas',
          },
          isRequired: false,
        },
      ],
      schedule: { day: next(SUNDAY, 1), startTime: '12:30', endTime: '14:30' },
    },
    {
      picture: 'night-of-prayer',
      category: 'worship',
      title: { en: 'First Friday night of prayer', es: 'Noche de oración del primer viernes' },
      description: {
        en: 'An hour of songs, silence and prayer in both our languages. Come and go as you need to.',
        es: 'Una hora de cantos, silencio y oración en nuestros dos idiomas. Puede llegar e irse cuando lo necesite.',
      },
      schedule: { day: firstFriday, startTime: '19:30', endTime: '20:30', repeat: 'monthly' },
    },
    {
      picture: 'orchard',
      category: 'outreach',
      title: { en: 'Picking for the food bank', es: 'Cosecha para el banco de alimentos' },
      description: {
        en: 'Neighbors give us the fruit they cannot use, and we pick it for families who can. Come for an hour or for the day.\n\n- Wear closed shoes and a hat\n- Children are welcome with an adult',
        es: 'Los vecinos nos regalan la fruta que les sobra y la cosechamos para las familias que la necesitan. Venga una hora o todo el día.\n\n- Traiga zapatos cerrados y sombrero\n- Los niños pueden venir con un adulto',
      },
      takesRsvps: true,
      schedule: { day: next(SATURDAY, 2) },
    },
    {
      picture: 'family-camp',
      category: 'youth',
      title: { en: 'Family weekend in the Sierra', es: 'Fin de semana familiar en la Sierra' },
      description: {
        en: 'Two nights under the pines, with a campfire, a lake and Sunday worship outdoors. The price covers the campsite and every meal.',
        es: 'Dos noches entre los pinos, con fogata, lago y servicio dominical al aire libre. El precio cubre el campamento y todas las comidas.',
      },
      place: { en: 'Sierra National Forest', es: 'Bosque Nacional Sierra' },
      takesRsvps: true,
      capacity: 30,
      closesDaysBefore: 5,
      priceCents: 3500,
      questions: [
        { label: { en: 'Any food allergies?', es: '¿Alguna alergia a alimentos?' }, choices: BLANK, isRequired: false },
      ],
      schedule: { day: next(FRIDAY, 5), endDay: addDays(next(FRIDAY, 5), 2), startTime: '17:00', endTime: '13:00' },
    },
  ];
}

export async function seedSampleEvents(tx: Context): Promise<void> {
  const samples = samplesFrom((await churchClock(tx)).today);
  const files = samples.map(async ({ picture: name }) => ({
    name,
    bytes: await readFile(join(PICTURE_FOLDER, `${name}.webp`)),
  }));
  const images = await storeImages(tx, await Promise.all(files));
  for (const [index, { picture: _, schedule, ...details }] of samples.entries()) {
    const marks = { isSample: true, publishAt: tx.now, imageId: images[index]?.id };
    await insertEvent(tx, { ...details, ...marks }, readSchedule(schedule));
  }
}

export const sampleEvents: SampleSet = {
  label: { en: 'Events', es: 'Eventos' },
  count: ({ db }) => db.countBy(ChurchEvent, { isSample: true }),
  remove: removeSampleEvents,
};
