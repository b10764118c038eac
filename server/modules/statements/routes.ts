import type { Router } from 'express';
import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { contextOf, sendStream } from '#platform/http/responses.ts';
import { isId } from '#platform/input.ts';
import { printFileKey } from './actions/run-jobs.ts';
import { StatementRun } from './entities/statement-run.ts';

export const printFilePath = (id: string): string => `/statements/${id}.pdf`;

/** Outside GraphQL so that a large file streams. The address alone opens nothing: it takes the same bearer token. */
export function printFileRoute(router: Router): void {
  router.get('/statements/:id.pdf', async ({ params: { id } }, response) => {
    const ctx = contextOf(response);
    response.set('Cache-Control', 'private, no-store');
    if (!can(ctx.actor, 'admin:giving')) return void response.sendStatus(ctx.actor.kind === 'guest' ? 401 : 403);
    const run = isId(id) ? await ctx.db.findOneBy(StatementRun, { id, way: 'print', status: 'done' }) : null;
    if (!run) return void response.sendStatus(404);
    await audit({ ...ctx, operation: { name: 'statementsDownload', isAudited: false } }, String(run.year));
    const file = await ctx.storage.open(printFileKey(run.id));
    if (!file) return void response.sendStatus(404);
    response.attachment(`statements-${run.year}.pdf`).set('Content-Length', String(file.size));
    await sendStream(response, file.stream());
  });
}
