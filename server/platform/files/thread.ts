import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import { UserError } from '#platform/errors.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { decodingErrors } from './errors.ts';
import type { Call, Outcome } from './thread-entry.ts';

const TIME_LIMIT_MS = 120_000;
const ENDING = extname(import.meta.url);

const oneThread = pLimit(1);

/** Only a checkout runs TypeScript directly, and a thread does not inherit its loader. */
function loaderFlags(): string[] {
  if (ENDING !== '.ts') return [];
  const api = new URL('index.mjs', pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api')));
  return ['--import', `data:text/javascript,${encodeURIComponent(`(await import("${api.href}")).register()`)}`];
}

async function run(call: Call, heapMegabytes: number): Promise<Outcome> {
  const pool = new Tinypool({
    filename: new URL(`thread-entry${ENDING}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    execArgv: loaderFlags(),
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 12 },
  });
  try {
    return (await pool.run(call, { signal: AbortSignal.timeout(TIME_LIMIT_MS) })) as Outcome;
  } catch (error) {
    const isSpent = (error as Error).name === 'AbortError' || systemErrorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isSpent ? decodingErrors.FILE_TOO_HEAVY('file') : error;
  } finally {
    await pool.destroy();
  }
}

/**
 * Makes a module's exported function run in a thread, one call at a time, so that the site goes on answering.
 * Each call has a new thread, because only its end gives all its memory back.
 */
export function inThread<Args extends unknown[], Result>(
  url: string,
  { name }: (...args: Args) => Result | Promise<Result>,
  { heapMegabytes = 128 }: { heapMegabytes?: number } = {},
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    const { result, problems } = await oneThread(run, { url, name, args }, heapMegabytes);
    if (problems) throw new UserError(problems);
    return result as Result;
  };
}
