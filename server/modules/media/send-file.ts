import type { Request, Response } from 'express';
import { contextOf, sendStream } from '#platform/http/responses.ts';

/** Streams a stored file, or the byte range asked for: without ranges Safari plays nothing and no one can seek. */
export async function sendStoredFile(
  request: Request,
  response: Response,
  key: string,
  { type, caching, saveAs }: { type: string; caching: string; saveAs?: string },
): Promise<void> {
  // What is stored under a key never changes, so a cache's copy is confirmed without opening the file.
  const headers = { ETag: `"${key}"`, 'Cache-Control': caching, 'Cross-Origin-Resource-Policy': 'cross-origin' };
  if (request.get('If-None-Match')?.includes(headers.ETag)) return void response.status(304).set(headers).end();
  const file = await contextOf(response).storage.open(key);
  if (!file) return void response.sendStatus(404);
  const asked = request.range(file.size, { combine: true });
  if (asked === -1) return void response.set('Content-Range', `bytes */${file.size}`).sendStatus(416);
  const range = typeof asked === 'object' && asked.type === 'bytes' && asked.length === 1 ? asked[0] : undefined;
  if (range) response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${file.size}`);
  if (saveAs) response.attachment(saveAs);
  response.type(type).set({
    'Accept-Ranges': 'bytes',
    'Content-Length': range ? range.end - range.start + 1 : file.size,
    ...headers,
  });
  if (request.method === 'HEAD') return void response.end();
  await sendStream(response, file.stream(range));
}
