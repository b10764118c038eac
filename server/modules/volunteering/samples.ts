import { Temporal } from 'temporal-polyfill';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Opportunity } from './entities/opportunity.ts';
import { Shift } from './entities/shift.ts';

const SAMPLE = { isSample: true };
const [WEDNESDAY, SATURDAY, SUNDAY] = [3, 6, 7];

const OPPORTUNITIES = [
  {
    title: { en: 'Sunday welcome team', es: 'Equipo de bienvenida del domingo' },
    description: {
      en: 'Open the door, pour the coffee, and help someone new find a seat. A second language is a gift here.',
      es: 'Abra la puerta, sirva el café y ayude a quien llega por primera vez a encontrar lugar. Aquí, hablar dos idiomas es un regalo.',
    },
    location: { en: 'Front doors', es: 'Entrada principal' },
    weekday: SUNDAY,
    weeksApart: 1,
    shift: { startTime: '10:15', endTime: '11:15', places: 3 },
  },
  {
    title: { en: 'Food pantry', es: 'Despensa de alimentos' },
    description: {
      en: 'Sort groceries, pack boxes and carry them to cars. There is work to do sitting down, too.',
      es: 'Ordene los alimentos, arme cajas y llévelas a los carros. También hay tareas que se hacen sin estar de pie.',
    },
    location: { en: 'Fellowship hall', es: 'Salón social' },
    weekday: SATURDAY,
    weeksApart: 2,
    shift: { startTime: '08:30', endTime: '11:30', places: 8 },
  },
  {
    title: { en: 'Wednesday supper crew', es: 'Cocina de la cena del miércoles' },
    description: {
      en: 'Set the tables and serve a simple meal before Bible study. No cooking experience is needed.',
      es: 'Ponga las mesas y sirva una cena sencilla antes del estudio bíblico. No hace falta saber cocinar.',
    },
    location: { en: 'Church kitchen', es: 'Cocina de la iglesia' },
    weekday: WEDNESDAY,
    weeksApart: 1,
    shift: { startTime: '17:00', endTime: '18:45', places: 4 },
  },
];

export async function seedOpportunities(tx: Context): Promise<void> {
  const today = Temporal.PlainDate.from(dayAt(tx.now, (await churchDetails(tx)).timeZone));
  for (const { weekday, weeksApart, shift, ...texts } of OPPORTUNITIES) {
    const { id: opportunityId } = await tx.db.save(Opportunity, { ...texts, ...SAMPLE, publishAt: tx.now });
    const first = today.add({ days: ((weekday - today.dayOfWeek + 6) % 7) + 1 });
    const days = [0, 1, 2, 3].map((turn) => first.add({ weeks: turn * weeksApart }).toString());
    await tx.db.insert(
      Shift,
      days.map((day) => ({ ...shift, day, opportunityId })),
    );
  }
}

export const sampleOpportunities: SampleSet = {
  label: { en: 'Volunteer opportunities', es: 'Oportunidades para servir' },
  count: ({ db }) => db.countBy(Opportunity, SAMPLE),
  remove: async ({ db }) => (await db.delete(Opportunity, SAMPLE)).affected ?? 0,
};
