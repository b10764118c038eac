import { hasAllowance, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { DAILY_TEXTS, isTextable } from '#platform/providers/text-limits.ts';

const TO_ONE_NUMBER = {
  notices: { name: 'notice-texts-number', attempts: 30, minutes: 24 * 60 },
  replies: { name: 'reply-texts-number', attempts: 10, minutes: 24 * 60 },
} satisfies Record<string, RateLimit>;

export type Ration = keyof typeof TO_ONE_NUMBER;

/** Counts the text against its daily limit, if it has one, and returns the reason if it may not be sent. */
export async function textRefusal(ctx: Context, to: string, ration?: Ration): Promise<string | undefined> {
  if (!isTextable(ctx, to)) return 'country';
  if (!ration) return undefined;
  if (!(await hasAllowance(ctx, TO_ONE_NUMBER[ration], to))) return 'numberLimit';
  return (await hasAllowance(ctx, DAILY_TEXTS[ration], 'site')) ? undefined : 'siteLimit';
}
