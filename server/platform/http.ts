import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import type { Context } from './context.ts';

/** The request's context, for a module's routes. */
export function contextOf(response: Response): Context {
  return response.locals.ctx as Context;
}

/** It fails only when the reader has gone away. The answer is then ended, so that a stop does not wait for it. */
export async function sendStream(response: Response, content: Readable): Promise<void> {
  await pipeline(content, response).catch(() => response.end());
}
