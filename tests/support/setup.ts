import * as fc from 'fast-check';
import { afterEach, vi } from 'vitest';
import { passMidnight } from './clock.ts';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

afterEach(() => void vi.useRealTimers());

// The file before this one may have set the clock outside a test.
vi.useRealTimers();
await passMidnight();
