import { audit } from '#platform/access/audit.ts';
import { hasAllowance } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { Fault, recordFault } from '#platform/logging/faults.ts';
import { scrub } from '#platform/logging/scrub.ts';

const REPORTS = { name: 'browser-errors', attempts: 30, minutes: 60 };

export function recentErrors({ db }: Context): Promise<Fault[]> {
  return db.find(Fault, { order: { lastSeenAt: 'DESC' } });
}

export async function clearErrors(ctx: Context): Promise<void> {
  await ctx.db.deleteAll(Fault);
  await audit(ctx, null);
}

interface BrowserErrorInput {
  message: string;
  path: string;
  stack?: string | null;
}

/** Ids are removed from the page's path, so the error list does not show which prayer or person was open. */
export async function reportBrowserError(ctx: Context, { message, path, stack }: BrowserErrorInput): Promise<void> {
  if (!(await hasAllowance(ctx, REPORTS, networkOf(ctx)))) return;
  await recordFault(ctx.sidePool, {
    source: 'browser',
    message: scrub(message).slice(0, 300),
    place: scrub(path)
      .replace(/[\da-f-]{36}/g, ':id')
      .slice(0, 200),
    stack: stack ? scrub(stack) : null,
    requestId: null,
  });
}
