import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Teardown } from '#platform/teardown.ts';

/** Serves on a free loopback port until teardown, and returns the address. */
export async function serveOnLoopback(listener: RequestListener, teardown: Teardown): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  teardown.add(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
