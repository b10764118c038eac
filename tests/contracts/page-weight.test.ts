import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { publicRoutes } from '#client/app/public-routes.ts';
import { kilobytesOf, MOST_SCRIPT_KB } from '../support/script-weight.ts';

const manifest = JSON.parse(readFileSync('dist/ssr/manifest.json', 'utf8'));
const MEMBERS_PARTS = ['group-sections', 'acting-parts'];

function chunkNamed(name) {
  const chunks = Object.values(manifest).filter((chunk) => chunk.name === name);
  expect(chunks, name).toHaveLength(1);
  return chunks[0];
}

function withImports(...chunks) {
  const needed = new Set(chunks);
  for (const { imports = [] } of needed) imports.forEach((key) => needed.add(manifest[key]));
  return [...needed];
}

/** The weight with this chunk added, then with each part that it loads later, and with each part of that part. */
function weightsWith(chunk, loaded) {
  const all = withImports(...loaded, chunk);
  const parts = all
    .slice(loaded.length)
    .flatMap(({ dynamicImports = [] }) => dynamicImports.map((key) => manifest[key]))
    .filter((part) => !all.includes(part) && !MEMBERS_PARTS.includes(part.name));
  return [
    { name: chunk.name, kilobytes: kilobytesOf(all.map(({ file }) => `/${file}`)) },
    ...parts.flatMap((part) => weightsWith(part, all)),
  ];
}

const shell = withImports(manifest['index.html'], chunkNamed('shell'), chunkNamed('i18next'));

test.each(publicRoutes.filter(({ isForMembers }) => !isForMembers))('$path is light enough', ({ load }) => {
  const page = chunkNamed(/(\w+)\.tsx/.exec(String(load))[1]);
  expect(weightsWith(page, shell).filter(({ kilobytes }) => kilobytes > MOST_SCRIPT_KB)).toEqual([]);
});
