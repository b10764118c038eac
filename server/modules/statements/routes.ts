import type { Router } from 'express';
import { canChange } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { contextOf, sendStream } from '#platform/http/responses.ts';
import { printFileKey } from './actions/run-jobs.ts';
import { finishedPrintRun } from './queries/issues.ts';

export const printFilePath = (id: string): string => `/statements/${id}.pdf`;

/** Outside GraphQL so that a large file streams. It needs the bearer token as well as the URL. */
export function printFileRoute(router: Router): void {
  router.get('/statements/:id.pdf', async ({ params: { id } }, response) => {
    const ctx = contextOf(response);
    response.set('Cache-Control', 'private, no-store');
    if (!canChange(ctx.actor, 'admin:giving')) return void response.sendStatus(ctx.actor.kind === 'guest' ? 401 : 403);
    const run = await finishedPrintRun(ctx, id);
    if (!run) return void response.sendStatus(404);
    await audit({ ...ctx, operation: { name: 'statementsDownload', isAudited: false } }, String(run.year));
    const file = await ctx.storage.open(printFileKey(run.id));
    if (!file) return void response.sendStatus(404);
    response.attachment(`statements-${run.year}.pdf`).set('Content-Length', String(file.size));
    await sendStream(response, file.stream());
  });
}
