import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finished, type Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import type { RequestHandler } from 'express';
import staticFiles from 'express-static-gzip';
import { packageRoot } from '#platform/package-root.ts';
import type { RenderPage } from './page-contract.ts';

export const builtFolder: string = join(packageRoot, 'dist');

/** The client as the server sees it: built, or live from Vite in development. */
export interface FrontEnd {
  isDevelopment: boolean;
  files: RequestHandler;
  template: (url: string) => Promise<string>;
  render: RenderPage;
  scriptsOf: (chunkName: string) => string[];
}

type Manifest = Record<string, { file: string; name?: string; imports?: string[] }>;

export function builtFiles(folder: 'client' | 'sandbox'): RequestHandler {
  return staticFiles(join(builtFolder, folder), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      index: false,
      redirect: false,
      setHeaders: (response, path) => {
        const lifetime = /[\\/]assets[\\/]/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
        response.setHeader('Cache-Control', lifetime);
        // The library leaves the file open if the client hangs up while this answer waits behind another.
        response.once('pipe', (file: Readable) => finished(response, () => file.destroy()));
      },
    },
  });
}

export async function builtFrontEnd(): Promise<FrontEnd> {
  const read = (name: string): string => readFileSync(join(builtFolder, 'ssr', name), 'utf8');
  const template = read('index.html');
  const manifest = JSON.parse(read('manifest.json')) as Manifest;
  const { render } = (await import(pathToFileURL(join(builtFolder, 'ssr/entry-server.js')).href)) as {
    render: RenderPage;
  };

  function scriptsOf(chunkName: string): string[] {
    const needed = new Set(Object.values(manifest).filter(({ name }) => name === chunkName));
    // A set visits what is added during the loop, so this follows imports to any depth.
    for (const { imports = [] } of needed)
      imports.flatMap((key) => manifest[key] ?? []).forEach((each) => needed.add(each));
    return [...needed].map(({ file }) => `/${file}`).filter((path) => !template.includes(path));
  }

  return {
    isDevelopment: false,
    files: builtFiles('client'),
    template: () => Promise.resolve(template),
    render,
    scriptsOf,
  };
}
