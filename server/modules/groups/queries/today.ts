import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { dayAt } from '#platform/time/wall-clock.ts';

export async function churchToday(ctx: Context): Promise<string> {
  return dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
}
