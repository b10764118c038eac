import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';
import { LongestFirst, SWEEPS } from './scripts/test-order.ts';

const everything = ['tests/{api,contracts,e2e,unit}/**/*.test.ts'];
const sweeps = SWEEPS.map((path) => path.replace(/\/$/, '/**/*.test.ts'));

const SUITES: Record<string, { include: string[]; exclude?: string[]; maxWorkers?: number }> = {
  // A worker spends about a fifth of its time waiting, which a third one fills on two cores.
  quick: { include: everything, exclude: sweeps, maxWorkers: 3 },
  sweeps: { include: sweeps },
  deployment: { include: ['tests/deployment/*.test.ts'] },
  release: { include: ['tests/releases/store.ts'] },
  walkthroughs: { include: ['tests/walkthroughs/*.test.ts'] },
};

export default defineConfig({
  // Two copies of graphql, one ESM and one CommonJS, refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }] },
  test: {
    maxWorkers: 2,
    ...(SUITES[process.env.TEST_SUITE ?? ''] ?? { include: everything }),
    sequence: { sequencer: LongestFirst },
    globalSetup: 'tests/support/template-database.ts',
    setupFiles: 'tests/support/setup.ts',
    // Far from the church's zone, so that nothing can lean on the machine's.
    env: { TZ: 'Asia/Tokyo' },
    // Each file has its own database and site; loading the server's code once is all that they share.
    isolate: false,
    fsModuleCache: true,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    server: { deps: { external: [/\/dist\/ssr\//] } },
  },
});
