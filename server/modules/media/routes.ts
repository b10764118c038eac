import { extname } from 'node:path';
import type { Router } from 'express';
import { contextOf } from '../../platform/http.ts';
import { isId } from '../../platform/input.ts';
import { hasPass, isPublicFile } from './passes.ts';
import { sendStoredFile } from './send-file.ts';

const MEDIA_PATH = /^\/media\/(images\/[\da-f-]{36}\/\d+\.webp|films\/[\da-f-]{36}\/film\.(?:mp4|webm))$/;

export function mediaRoutes(router: Router): void {
  router.get(MEDIA_PATH, async (request, response) => {
    const ctx = contextOf(response);
    const key = String(request.params[0]);
    const [, id = ''] = key.split('/');
    const isByPass = hasPass(ctx, id, request);
    if (!isByPass && !(isId(id) && (await isPublicFile(ctx, id)))) return void response.sendStatus(404);
    await sendStoredFile(request, response, key, {
      type: extname(key),
      caching: isByPass ? 'private, max-age=3600' : 'public, max-age=31536000, immutable',
    });
  });
}
