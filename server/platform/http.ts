import type { Response } from 'express';
import type { Context } from './context.ts';

/** The request's context, for a module's routes. */
export function contextOf(response: Response): Context {
  return response.locals.ctx as Context;
}
