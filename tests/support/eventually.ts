import { expect } from 'vitest';

/** For what a worker or another process does in its own time, however busy the machine is. */
export const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 100 });
