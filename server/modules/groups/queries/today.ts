import type { Context } from '../../../platform/context.ts';
import { dayAt } from '../../../platform/wall-clock.ts';
import { churchDetails } from '../../church/index.ts';

export async function churchToday(ctx: Context): Promise<string> {
  return dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
}
