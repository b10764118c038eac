import { extname } from 'node:path';
import type { Router } from 'express';
import { contextOf, keptBriefly } from '../../platform/http.ts';
import { isId } from '../../platform/input.ts';
import { cachingByPass, isPublicFile } from './passes.ts';
import { sendStoredFile } from './send-file.ts';

const MEDIA_PATH = /^\/media\/(images\/[\da-f-]{36}\/\d+\.webp|films\/[\da-f-]{36}\/film\.(?:mp4|webm))$/;

export function mediaRoutes(router: Router): void {
  router.get(MEDIA_PATH, async (request, response) => {
    const ctx = contextOf(response);
    const key = String(request.params[0]);
    const [, id = ''] = key.split('/');
    const byPass = cachingByPass(ctx, id, request);
    if (!byPass && !(isId(id) && (await isPublicFile(ctx, id)))) return void response.sendStatus(404);
    await sendStoredFile(request, response, key, { type: extname(key), caching: byPass ?? keptBriefly('public') });
  });
}
