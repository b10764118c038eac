import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { TextStop } from '../entities/text-stop.ts';

/** Twilio's error for a number that has opted out. */
export const OPTED_OUT = '21610';

export async function stopTexts({ db }: Context, phone: string): Promise<void> {
  await db.createQueryBuilder().insert().into(TextStop).values({ phone }).orIgnore().execute();
}

export async function resumeTexts({ db }: Context, phone: string): Promise<void> {
  await db.delete(TextStop, { phone });
}

export function hasStopped({ db }: Context, phone: string): Promise<boolean> {
  return db.existsBy(TextStop, { phone });
}

export async function stoppedAmong({ db }: Context, phones: string[]): Promise<Set<string>> {
  return new Set((await db.findBy(TextStop, { phone: Any(phones) })).map(({ phone }) => phone));
}
