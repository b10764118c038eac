import { Tinypool } from 'tinypool';
import { UserError, type Problem } from '#platform/errors.ts';

export interface Call {
  url: string;
  name: string;
  args: unknown[];
}

/** A thrown error loses its class and fields between threads, so user errors are returned instead. */
export interface Outcome {
  result?: unknown;
  problems?: Problem[];
}

/** @public The pool calls it. */
export default async function run({ url, name, args }: Call): Promise<unknown> {
  const exports = (await import(url)) as Record<string, (...args: unknown[]) => Promise<unknown>>;
  try {
    const result = await exports[name]?.(...args);
    // Decoded pixels are transferred, not copied.
    const { data: pixels } = Object(result) as { data?: unknown };
    if (!(pixels instanceof Uint8ClampedArray)) return { result };
    return Tinypool.move({ [Tinypool.transferableSymbol]: pixels.buffer, [Tinypool.valueSymbol]: { result } } as never);
  } catch (error) {
    if (error instanceof UserError) return { problems: error.problems };
    throw error;
  }
}
