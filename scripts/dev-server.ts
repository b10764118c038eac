import './print-schema.ts';
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { generate } from '@graphql-codegen/cli';
import { createServer } from 'vite';
import { loadConfig } from '#platform/config.ts';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from '#server/app/explain-failure.ts';
import type { FrontEnd } from '#server/app/front-end.ts';
import type { RenderPage } from '#server/app/page-contract.ts';
import { serve } from '#server/app/serve.ts';
import codegen from '../codegen.ts';

const teardown = new Teardown();

async function liveFrontEnd(server: Server): Promise<FrontEnd> {
  const vite = await createServer({
    configFile: 'vite.config.ts',
    configLoader: 'native',
    appType: 'custom',
    // The sandbox has a build of its own.
    optimizeDeps: { entries: 'index.html' },
    server: { middlewareMode: true, hmr: { server } },
  });
  teardown.add(() => vite.close());
  return {
    isDevelopment: true,
    files: vite.middlewares,
    scriptsOf: () => [],
    template: async (url) => vite.transformIndexHtml(url, await readFile('client/index.html', 'utf8')),
    render: async (request) => ((await vite.ssrLoadModule('/app/entry-server.tsx')).render as RenderPage)(request),
  };
}

teardown.runOnSignal();
await generate({ ...codegen, silent: true }).catch(console.error);
await serve(loadConfig(), teardown, { frontEnd: liveFrontEnd }).catch((error: unknown) =>
  exitWithExplanation(error, teardown),
);
