import { extname } from 'node:path';
import type { Router } from 'express';
import { contextOf, keptBriefly } from '#platform/http/responses.ts';
import { isId } from '#platform/input.ts';
import { documentKey, loadDocument } from './actions/documents.ts';
import { sendStoredFile } from './send-file.ts';
import { isPublicFile, isSignedUrl, signedUrlCaching } from './signed-urls.ts';

const MEDIA_PATH = /^\/media\/(images\/[\da-f-]{36}\/\d+\.webp|films\/[\da-f-]{36}\/film\.(?:mp4|webm))$/;

export function mediaRoutes(router: Router): void {
  router.get(MEDIA_PATH, async (request, response) => {
    const ctx = contextOf(response);
    const key = String(request.params[0]);
    const [, id = ''] = key.split('/');
    const bySignature = signedUrlCaching(ctx, id, request);
    if (!bySignature && !(isId(id) && (await isPublicFile(ctx, id)))) return void response.sendStatus(404);
    await sendStoredFile(request, response, key, { type: extname(key), caching: bySignature ?? keptBriefly('public') });
  });
}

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
    if (document && !isPublic && !isSignedUrl(ctx, id, request)) {
      return void response.status(403).type('text').send(EXPIRED[ctx.language]);
    }
    if (!document) return void response.sendStatus(404);
    const caching = isPublic ? keptBriefly('public') : 'private, no-store';
    // Always a download, so that nothing in the file runs as this site.
    await sendStoredFile(request, response, documentKey(document), {
      type: document.format,
      caching,
      saveAs: document.name,
    });
  });
}
