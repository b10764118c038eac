import { churchToday } from '#modules/church';
import { startSeries } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { removeOpportunity } from './actions/opportunities.ts';
import { Opportunity } from './entities/opportunity.ts';
import { SHIFT_CALENDAR } from './entities/shift.ts';

const SAMPLE = { isSample: true };
const [WEDNESDAY, SATURDAY, SUNDAY] = [3, 6, 0];

const OPPORTUNITIES = [
  {
    title: { en: 'Sunday welcome team', es: 'Equipo de bienvenida del domingo' },
    description: {
      en: 'Open the door, pour the coffee, and help someone new find a seat. A second language is a gift here.',
      es: 'Abra la puerta, sirva el café y ayude a quien llega por primera vez a encontrar lugar. Aquí, hablar dos idiomas es un regalo.',
    },
    location: { en: 'Front doors', es: 'Entrada principal' },
    weekday: SUNDAY,
    repeat: 'weekly',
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
    repeat: 'everyOtherWeek',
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
    repeat: 'weekly',
    shift: { startTime: '17:00', endTime: '18:45', places: 4 },
  },
] as const;

export async function seedOpportunities(tx: Context): Promise<void> {
  const tomorrow = addDays(await churchToday(tx), 1);
  for (const { weekday, repeat, shift, ...texts } of OPPORTUNITIES) {
    const { id: opportunityId } = await tx.db.save(Opportunity, { ...texts, ...SAMPLE, publishAt: tx.now });
    const [day, { places, ...hours }] = [weekdayFrom(tomorrow, weekday), shift];
    const until = addDays(day, repeat === 'weekly' ? 21 : 42);
    await startSeries(tx, SHIFT_CALENDAR, opportunityId, { ...hours, day, endDay: day, repeat, until }, { places });
  }
}

export const sampleOpportunities: SampleSet = {
  label: { en: 'Volunteer opportunities', es: 'Oportunidades para servir' },
  count: ({ db }) => db.countBy(Opportunity, SAMPLE),
  async remove(tx) {
    const samples = await tx.db.find(Opportunity, { where: SAMPLE, lock: { mode: 'pessimistic_write' } });
    for (const { id } of samples) await removeOpportunity(tx, id);
    return samples.length;
  },
};
