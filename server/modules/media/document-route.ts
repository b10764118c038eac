import type { Router } from 'express';
import { contextOf, sendStream } from '../../platform/http.ts';
import { isId } from '../../platform/input.ts';
import { documentKey, loadDocument } from './actions/documents.ts';
import { hasPass, isPublicFile } from './passes.ts';

const EXPIRED = {
  en: 'This link has expired. Go back, reload the page and try again.',
  es: 'Este enlace venció. Regrese, vuelva a cargar la página e inténtelo de nuevo.',
};

export function documentRoute(router: Router): void {
  router.get('/media/documents/:id', async (request, response) => {
    const { id } = request.params;
    const ctx = contextOf(response);
    const document = isId(id) ? await loadDocument(ctx, id) : null;
    const isPublic = document && !document.isClosed && (await isPublicFile(ctx, document.id));
    if (document && !isPublic && !hasPass(ctx, id, request)) {
      return void response.status(403).type('text').send(EXPIRED[ctx.language]);
    }
    const file = document && (await ctx.storage.open(documentKey(document)));
    if (!file) return void response.sendStatus(404);
    // Always a download, so that nothing in the file runs as this site.
    response.attachment(document.name).set({
      'Content-Length': file.size,
      'Cache-Control': isPublic ? 'public, max-age=3600' : 'private, no-store',
    });
    await sendStream(response, file.stream());
  });
}
