import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Context } from '#platform/context.ts';
import { systemErrorCode } from '#platform/plain-error.ts';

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

/** The client disconnected before the first byte, or after it. */
const HUNG_UP = new Set<unknown>(['ERR_STREAM_UNABLE_TO_PIPE', 'ERR_STREAM_PREMATURE_CLOSE']);

/** `content` must hold nothing open until it is read, since it never is if the client has already gone. */
export async function sendStream(response: Response, content: AsyncIterable<Uint8Array>): Promise<void> {
  await pipeline(content, response).catch((error: unknown) => {
    if (!HUNG_UP.has(systemErrorCode(error))) throw error;
    // So that shutdown does not wait for it.
    response.end();
  });
}
