import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Manifest, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups, resolveDependencies, unsharedIcons } from './scripts/client-chunks.ts';
import { publicFiles } from './scripts/public-files.ts';

function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'service-worker',
    filename: 'worker.ts',
    injectRegister: false,
    // The server writes the web manifest, with the church's name.
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['assets/*', 'icons/mark.svg'],
      manifestTransforms: [
        (entries) => {
          const wanted = publicFiles(JSON.parse(readFileSync('dist/client/manifest.json', 'utf8')) as Manifest);
          return { manifest: entries.filter(({ url }) => wanted.has(url) || !url.startsWith('assets/')) };
        },
      ],
    },
  });
}

// The router's package names only its development build, whose warnings add half a kilobyte to every page.
const PRODUCTION_ROUTER = [
  { find: /^react-router$/, replacement: resolve('node_modules/react-router/dist/production/index.mjs') },
  { find: /^react-router\/dom$/, replacement: resolve('node_modules/react-router/dist/production/dom-export.mjs') },
];

export default defineConfig(({ command, isSsrBuild }) => ({
  root: 'client',
  logLevel: 'warn',
  cacheDir: '../node_modules/.cache/vite',
  resolve: { alias: command === 'build' ? PRODUCTION_ROUTER : [] },
  plugins: [react(), tailwindcss(), unsharedIcons(), isSsrBuild ? [] : serviceWorker()],
  // The server-side bundle carries its own production React, whatever NODE_ENV the site runs with.
  ...(isSsrBuild && { ssr: { noExternal: true }, define: { 'process.env.NODE_ENV': '"production"' } }),
  build: isSsrBuild
    ? { outDir: '../dist/ssr', emptyOutDir: true, copyPublicDir: false }
    : {
        outDir: '../dist/client',
        emptyOutDir: true,
        manifest: 'manifest.json',
        modulePreload: { polyfill: false, resolveDependencies },
        reportCompressedSize: false,
        rolldownOptions: {
          // Drops the operations of a generated file that a page does not use.
          treeshake: { manualPureFunctions: ['gql'] },
          output: { codeSplitting: { groups: chunkGroups } },
        },
      },
}));
