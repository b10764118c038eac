import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

const DECODER = `
  const { parentPort, workerData } = require('node:worker_threads');
  require(workerData.library)({ buffer: workerData.bytes })
    .then((pixels) => parentPort.postMessage(pixels, [pixels.data.buffer]));
`;

let lastInLine: Promise<unknown> = Promise.resolve();

async function decodeInThread(bytes: Buffer): Promise<Pixels> {
  const library = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(DECODER, { eval: true, execArgv: [], stdout: true, workerData: { library, bytes } });
  try {
    const [pixels] = (await once(worker, 'message', { signal: AbortSignal.timeout(60_000) })) as [Pixels];
    return pixels;
  } finally {
    await worker.terminate();
  }
}

/**
 * sharp cannot decode HEIC. This decoder blocks for seconds and never returns its memory,
 * so each file gets a thread of its own, one file at a time.
 */
export function decodeHeic(bytes: Buffer): Promise<Pixels> {
  const decoded = lastInLine.then(() => decodeInThread(bytes));
  lastInLine = decoded.then(
    () => undefined,
    () => undefined,
  );
  return decoded;
}
