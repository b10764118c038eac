import { extname } from 'node:path';
import type { Router } from 'express';
import { contextOf, keptBriefly } from '#platform/http/responses.ts';
import { isId } from '#platform/input.ts';
import { sendStoredFile } from './send-file.ts';
import { isPublicFile, signedUrlCaching } from './signed-urls.ts';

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
