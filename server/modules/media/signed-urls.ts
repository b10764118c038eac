import type { Request } from 'express';
import { isSameSecret } from '#platform/access/secrets.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { keptBriefly } from '#platform/http/responses.ts';

const STEP_MS = 20 * 60_000;

const signature = ({ keyring }: Context, id: string, until: number): string =>
  `${until}.${keyring.sign('file-pass', `${id} ${until}`)}`;

/** Expires 40 to 60 minutes ahead, in steps, so that the URL stays the same and cacheable between pages. */
const usualEnd = ({ now }: Context): number => (Math.floor(now.getTime() / STEP_MS) + 3) * STEP_MS;

/** The query string that opens a file for a while. It is the permission itself: give it only to an allowed caller. */
export function signedQuery(ctx: Context, id: string, until = usualEnd(ctx)): string {
  return `?pass=${signature(ctx, id, until)}`;
}

/** The `Cache-Control` for a signed URL, which expires with it. Undefined without a valid signature. */
export function signedUrlCaching(ctx: Context, id: string, { query }: Request): string | undefined {
  const given = typeof query.pass === 'string' ? query.pass : '';
  const until = Number(given.split('.')[0]);
  const seconds = Math.floor((until - ctx.now.getTime()) / 1000);
  return until > ctx.now.getTime() && isSameSecret(given, signature(ctx, id, until))
    ? keptBriefly('private', seconds)
    : undefined;
}

export const isSignedUrl = (ctx: Context, id: string, request: Request): boolean =>
  Boolean(signedUrlCaching(ctx, id, request));

/** Whether something that guests may see shows the picture, film or document just now. */
export const isPublicFile = defineLoader(async (ctx, ids) => {
  const shown = ctx.modules.flatMap(({ publicFiles = [] }) => publicFiles).join(' UNION ALL ');
  const text = `SELECT id FROM (${shown}) AS file (id) WHERE id = ANY($2)`;
  const rows = await ctx.db.query<{ id: string }[]>(text, [ctx.now, ids]);
  const publicIds = new Set(rows.map(({ id }) => id));
  return ids.map((id) => publicIds.has(id));
});

/** Stored in `ctx.loaders`, so that it is cleared with them by each mutation. */
const knownPublic = ({ loaders }: Context): Set<string> | undefined =>
  loaders.get(knownPublic) as Set<string> | undefined;

/** For the files of rows that were just selected as published, which spares asking again. */
export function notePublicFiles(ctx: Context, ids: string[]): void {
  ctx.loaders.set(knownPublic, new Set([...(knownPublic(ctx) ?? []), ...ids]));
}

export async function signedUnlessPublic(ctx: Context, id: string): Promise<string> {
  return (await isPublicFile(ctx, id)) ? '' : signedQuery(ctx, id);
}

/** Avoids a promise where possible, since one makes GraphQL await every object above the field. */
export function withSignature(
  ctx: Context,
  id: string,
  write: (signature: string) => string,
): string | Promise<string> {
  return knownPublic(ctx)?.has(id) ? write('') : signedUnlessPublic(ctx, id).then(write);
}
