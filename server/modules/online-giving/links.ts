import { linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';

/** The status link passes through Stripe and the browser's history, so it is separate and read-only. */
export const STATUS_LINK = 'gift-status';
export const MANAGE_LINK = 'recurring-gift';

export const thanksPath = (ctx: Context, id: string): string => `/give/thanks#token=${linkToken(ctx, STATUS_LINK, id)}`;

export const managePath = (ctx: Context, id: string): string =>
  `/give/recurring#token=${linkToken(ctx, MANAGE_LINK, id)}`;
