import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const BUILT_NAME = /(-[\w-]{8})(?:\.r\d+)?\.(js|css)\b/g;

/**
 * Stands between a browser and the site. `isDown` cuts the line, for the service worker too, and raising `release`
 * renames every built file as a new release would, so that the old names answer 404.
 */
export async function startGateway(siteUrl, teardown) {
  const gateway = { url: '', isDown: false, release: 1 };

  async function pass(request, response) {
    // Read once, so that a file on its way during a release does not import the next one's.
    const { release } = gateway;
    const renamed = (source) => source.replace(BUILT_NAME, `$1.r${release}.$2`);
    if (gateway.isDown) return request.socket.destroy();
    if (renamed(request.url) !== request.url) return response.writeHead(404).end();
    const {
      host: _host,
      connection: _connection,
      'if-none-match': _tag,
      'if-modified-since': _date,
      ...headers
    } = request.headers;
    const body = request.method === 'POST' ? await text(request) : undefined;
    const address = siteUrl + request.url.replace(BUILT_NAME, '$1.$2');
    const answer = await fetch(address, { method: request.method, headers, body, redirect: 'manual' });
    const bytes = Buffer.from(await answer.arrayBuffer());
    for (const [name, value] of answer.headers) {
      if (!/^(content-(length|encoding)|transfer-encoding|cache-control)$/.test(name))
        response.appendHeader(name, value);
    }
    // The browser's own cache would hide a file that the worker failed to keep.
    if (!request.url.startsWith('/media/')) response.setHeader('Cache-Control', 'no-store');
    const isText = /html|javascript/.test(answer.headers.get('content-type'));
    response.writeHead(answer.status).end(isText ? renamed(bytes.toString()) : bytes);
  }

  const server = createServer((request, response) => pass(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  teardown.add(() => server.close().closeAllConnections());
  return Object.assign(gateway, { url: `http://127.0.0.1:${server.address().port}` });
}
