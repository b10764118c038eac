import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Context } from '#platform/context.ts';

/** Unpublished content must be gone within the hour, even from two chained caches. */
const KEPT_SECONDS = 30 * 60;

/** A `Cache-Control` for anything that can be taken down. Once it is stale it may not be shown, even offline. */
export function keptBriefly(audience: 'public' | 'private', seconds: number = KEPT_SECONDS): string {
  return `${audience}, max-age=${Math.min(seconds, KEPT_SECONDS)}, must-revalidate`;
}

/** The request's context, for a module's routes. */
export function contextOf(response: Response): Context {
  return response.locals.ctx as Context;
}

/**
 * It fails only when the client has disconnected. The response is then ended, so that shutdown does not wait for it.
 */
export async function sendStream(response: Response, content: Readable): Promise<void> {
  await pipeline(content, response).catch(() => response.end());
}
