import { once } from 'node:events';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { defineErrors, UserError, type Problem } from '../errors.ts';
import { systemErrorCode } from '../plain-error.ts';

const TIME_LIMIT_MS = 120_000;

const errors = defineErrors({
  FILE_TOO_HEAVY: {
    en: 'The file needs more time or memory than the server has for it. Try a smaller one.',
    es: 'El archivo necesita más tiempo o memoria de lo que el servidor le puede dar. Pruebe con uno más pequeño.',
  },
});

const RUNNER = `
  const { parentPort, workerData: { url, loader, name, args } } = require('node:worker_threads');
  (loader ? import(loader).then(({ tsImport }) => tsImport(url, url)) : import(url))
    .then((module) => module[name](...args))
    .then((result) => parentPort.postMessage({ result }), (error) => {
      if (!error.problems) throw error;
      parentPort.postMessage({ problems: error.problems });
    });
`;

let lastInLine: Promise<unknown> = Promise.resolve();

/** Only a checkout runs TypeScript directly, and a thread does not inherit its loader. */
function loaderFor(url: string): string | undefined {
  if (extname(url) !== '.ts') return undefined;
  return new URL('index.mjs', pathToFileURL(createRequire(url).resolve('tsx/esm/api'))).href;
}

async function run<Result>(url: string, name: string, args: unknown[]): Promise<Result> {
  const workerData = { url, loader: loaderFor(url), name, args };
  const worker = new Worker(RUNNER, { eval: true, execArgv: [], workerData });
  try {
    const answer = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    const [{ result, problems }] = answer as [{ result: Result; problems?: Problem[] }];
    if (problems) throw new UserError(problems);
    return result;
  } catch (error) {
    const isSpent = ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(systemErrorCode(error) ?? '');
    throw isSpent ? errors.FILE_TOO_HEAVY('file') : error;
  } finally {
    await worker.terminate();
  }
}

/** Calls a module's exported function in a thread, one call at a time, so that the site goes on answering. */
export function inThread<Args extends unknown[], Result>(
  moduleUrl: string,
  exported: (...args: Args) => Promise<Result>,
  ...args: Args
): Promise<Result> {
  const result = lastInLine.then(() => run<Result>(moduleUrl, exported.name, args));
  lastInLine = result.catch(() => undefined);
  return result;
}
