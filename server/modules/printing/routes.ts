import type { Router } from 'express';
import { GraphQLError } from 'graphql';
import { UserError } from '#platform/errors.ts';
import { contextOf, sendStream } from '#platform/http/responses.ts';
import { isId } from '#platform/input.ts';
import { downloadPrintout, mayPrint } from './actions/printouts.ts';

export const PRINTOUT_PATH = '/printouts/:id.pdf';

/** Outside GraphQL so that a directory of any size streams. It needs the bearer token as well as the URL. */
export function printoutRoute(router: Router): void {
  router.get(PRINTOUT_PATH, async ({ params: { id } }, response) => {
    const ctx = contextOf(response);
    response.set('Cache-Control', 'private, no-store');
    if (!mayPrint(ctx, 'annualReport')) return void response.sendStatus(ctx.actor.kind === 'guest' ? 401 : 403);
    if (!isId(id)) return void response.sendStatus(404);
    try {
      const { fileName, pdf } = await downloadPrintout(ctx, id);
      await sendStream(response.attachment(fileName), pdf);
    } catch (error) {
      // Its list has since been deleted, or closed to the caller.
      if (error instanceof UserError || error instanceof GraphQLError) return void response.sendStatus(404);
      throw error;
    }
  });
}
