import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { insertEvent } from '#modules/events';
import { storeImage } from '#modules/media';
import { churchClock } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { packageRoot } from '#platform/package-root.ts';
import { addDays, weekdayOf } from '#platform/time/days.ts';
import { Material } from './entities/material.ts';

const MEETINGS = 6;

/** The events module counts and removes it with its other samples. */
export async function seedTerm(tx: Context): Promise<void> {
  const { today } = await churchClock(tx);
  const day = addDays(today, 21 - weekdayOf(today));
  const name = 'kingdom-builders.webp';
  const image = await storeImage(tx, { name, bytes: await readFile(join(packageRoot, 'assets/samples/events', name)) });
  const { id: eventId } = await insertEvent(
    tx,
    {
      kind: 'classTerm',
      title: { en: 'Kingdom Builders on Sundays', es: 'Edificadores del Reino los domingos' },
      description: {
        en: 'Six Sundays after worship, around one table, with lunch. In English and Spanish.',
        es: 'Seis domingos después del servicio, alrededor de una mesa y con comida. En español y en inglés.',
      },
      place: { en: 'Fellowship hall', es: 'Salón social' },
      category: 'study',
      capacity: 16,
      imageId: image.id,
      publishAt: tx.now,
      isSample: true,
    },
    {
      day,
      endDay: day,
      startTime: '12:45',
      endTime: '14:00',
      repeat: 'weekly',
      until: addDays(day, 7 * (MEETINGS - 1)),
    },
  );
  await tx.db.insert(Material, {
    eventId,
    title: { en: 'Before the first meeting', es: 'Antes de la primera reunión' },
    notes: {
      en: 'Read **Matthew 7:24-27**, and think over two questions:\n\n1. What has your life been built on so far?\n2. What do you hope these six weeks will change?',
      es: 'Lea **Mateo 7:24-27** y piense en estas dos preguntas:\n\n1. ¿Sobre qué ha construido su vida hasta hoy?\n2. ¿Qué espera que cambie en estas seis semanas?',
    },
  });
}
