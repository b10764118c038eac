import type { Router } from 'express';
import { findList } from '#modules/lists';
import { PERSON_STATUSES } from '#modules/people';
import { canChange } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { UserError } from '#platform/errors.ts';
import { contextOf, sendStream } from '#platform/http/responses.ts';
import { chosenPeople } from './actions/export-people.ts';
import { zipOfPhotos } from './actions/photos.ts';

export const PHOTOS_PATH = '/people-photos.zip';
const STALLED_MS = 60_000;

/** Outside GraphQL so that any number of photos streams. With none to send, it answers 204. */
export function photosRoute(router: Router): void {
  router.get(PHOTOS_PATH, async ({ query }, response) => {
    const ctx = contextOf(response);
    response.set('Cache-Control', 'private, no-store');
    if (!canChange(ctx.actor, 'admin:people')) return void response.sendStatus(ctx.actor.kind === 'guest' ? 401 : 403);
    const status = PERSON_STATUSES.find((each) => each === query.status);
    const listId = typeof query.listId === 'string' ? query.listId : undefined;
    const isKnown =
      (query.status === undefined || status) &&
      (query.listId === undefined || (listId && (await findList(ctx, listId))));
    const chosen = isKnown
      ? await chosenPeople(ctx, { status, selection: { listId } }).catch((error: unknown) => {
          if (!(error instanceof UserError)) throw error;
        })
      : undefined;
    if (!chosen) return void response.sendStatus(404);
    const people = chosen.filter(({ photoId }) => photoId);
    if (people.length === 0) return void response.sendStatus(204);
    await audit({ ...ctx, operation: { name: 'peopleExport', isAudited: false } }, 'photos.zip', {
      people: people.length,
    });
    response.attachment('photos.zip').setTimeout(STALLED_MS);
    await sendStream(response, zipOfPhotos(ctx, people));
  });
}
