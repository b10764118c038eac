import type { Context } from '#platform/context.ts';
import { Church, CHURCH_ID } from './entities/church.ts';
import { ServiceTime } from './entities/service-time.ts';

const PLACEHOLDERS = {
  street: '123 Church Street',
  city: 'Your City',
  postalCode: '90000',
  phone: '+15595550100',
  facebookUrl: 'https://www.facebook.com/',
  youtubeUrl: 'https://www.youtube.com/',
};

/** The details that the church has not yet replaced. */
export function placeholdersIn(church: Church): string[] {
  return Object.entries(PLACEHOLDERS).flatMap(([name, value]) => (church[name as keyof Church] === value ? name : []));
}

export async function seedStartingDetails({ db }: Context): Promise<void> {
  await db.insert(Church, {
    ...PLACEHOLDERS,
    id: CHURCH_ID,
    name: 'First Faith',
    region: 'CA',
    timeZone: 'America/Los_Angeles',
  });
  await db.insert(ServiceTime, [
    { name: { en: 'Sunday School', es: 'Escuela dominical' }, weekday: 0, time: '09:30', isMain: false },
    { name: { en: 'Sunday Worship', es: 'Servicio dominical' }, weekday: 0, time: '11:00', isMain: true },
    {
      name: { en: 'Wednesday Bible Study', es: 'Estudio bíblico del miércoles' },
      weekday: 3,
      time: '19:00',
      isMain: false,
    },
  ]);
}
