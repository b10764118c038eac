import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

afterEach(() => void vi.useRealTimers());
