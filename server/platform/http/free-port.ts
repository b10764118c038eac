import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** The preferred loopback port if it is free, otherwise any that is. */
export async function freePort(preferred = 0): Promise<number> {
  const probe = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (preferred) return freePort();
    throw error;
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
