import { defineConfig } from 'vite';

// Built apart, so that the large editor stays out of the site's bundle.
export default defineConfig({
  root: 'client/sandbox',
  // Its dependencies raise hundreds of warnings about directives that mean nothing in a browser.
  logLevel: 'error',
  base: '/graphql/sandbox/',
  worker: { format: 'es' },
  build: { outDir: '../../dist/sandbox', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 5000 },
});
