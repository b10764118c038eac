import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Church, CHURCH_ID } from '../entities/church.ts';
import { ServiceTime } from '../entities/service-time.ts';

const loadChurch = defineLoader(({ db }) =>
  db.createQueryBuilder(Church, 'church').where('church.id = :id', { id: CHURCH_ID }).getMany(),
);

export function churchDetails(ctx: Context): Promise<Church> {
  return loadChurch(ctx, CHURCH_ID);
}

export async function churchToday(ctx: Context): Promise<string> {
  return dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
}

export function serviceTimes({ db }: Context): Promise<ServiceTime[]> {
  return db.find(ServiceTime, { order: { weekday: 'ASC', time: 'ASC', id: 'ASC' } });
}

export function oneLineAddress({ street, city, region, postalCode }: Church): string {
  return `${street}, ${city}, ${region} ${postalCode}`;
}
