import { idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';

const PURPOSE = 'store-order';

export const orderToken = (ctx: Context, id: string): string => linkToken(ctx, PURPOSE, id);

export const orderIdIn = (ctx: Context, token: string): string | undefined => idInSentLink(ctx, PURPOSE, token);

export const orderPath = (ctx: Context, id: string): string => `/store/order#token=${orderToken(ctx, id)}`;
