import { statSync } from 'node:fs';

/** The gzipped JavaScript that a public page may need to show itself. */
export const MOST_SCRIPT_KB = 160;

/** What the built site sends for these addresses to a browser that accepts only gzip. */
export function kilobytesOf(paths) {
  return paths.reduce((sum, path) => sum + statSync(`dist/client${path}.gz`).size, 0) / 1000;
}
