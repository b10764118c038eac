import express, { type RequestHandler, type Response, type Router } from 'express';
import { COST_A_MINUTE, ORDINARY_COST } from '#platform/access/reading-budget.ts';
import type { Services } from '#platform/context.ts';
import { commonErrors, type UserError } from '#platform/errors.ts';
import { COSTS } from '#platform/graphql/cost.ts';
import { contextOf } from '#platform/http/responses.ts';
import { errorsOf } from '../present-error.ts';

/** Rendering alone. The page's queries are charged as they run. */
const PAGE_COST = ORDINARY_COST;
/** A module's address that states no cost, or the opening of a stream. */
export const ROUTE_COST = 4 * COSTS.statement;

/** Work continues after its caller disconnects, so the slot is not freed at once. */
const ABANDONED_MS = 500;

export const readingPaused = (): UserError => commonErrors.READING_PAUSED(undefined, { limit: COST_A_MINUTE });

/** Plain text for a browser, and a GraphQL error for a program. */
export function refuseRequest(response: Response, error: UserError): void {
  const errors = errorsOf(error, contextOf(response).language);
  response.status(429).set({ 'Retry-After': '60', 'Cache-Control': 'no-store' });
  if (response.req.accepts('json', 'html') === 'html') response.type('text').send(errors[0]?.message);
  else response.json({ errors });
}

/**
 * Waits for the caller's budget and returns the function that releases it, or undefined if the request must not run.
 */
export async function acquireBudget(response: Response, cost: number): Promise<(() => void) | undefined> {
  const ctx = contextOf(response);
  const settle = await ctx.readingBudget.acquire(ctx, cost);
  if (!settle) return void refuseRequest(response, readingPaused());
  if (!response.closed) return () => settle(cost);
  settle(0);
  return void response.end();
}

function charging(cost: number): RequestHandler {
  return async (_request, response, next) => {
    if (cost === 0) return next('router');
    const end = await acquireBudget(response, cost);
    if (!end) return;
    // Sending a stored file is mostly I/O, so it frees its slot at once.
    if (cost <= COSTS.statement) setImmediate(end);
    else response.once('close', () => (response.writableEnded ? end() : setTimeout(end, ABANDONED_MS)));
    next('router');
  };
}

/** Charges the caller's budget for every page, feed and file. Webhooks and other POSTs are exempt. */
export function routeBudget({ modules }: Services): Router {
  const router = express.Router();
  for (const { routeCosts = {} } of modules)
    for (const [path, cost] of Object.entries(routeCosts)) router.get(path, charging(cost));
  return router.get(/\.\w+$/, charging(ROUTE_COST)).get(/^/, charging(PAGE_COST));
}
