// How the browser's code is cut into files. A tiny file compresses badly and costs a request, so these rules avoid them.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin, ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';

const inShared = (names: string): RegExp =>
  new RegExp(`client/shared/.*/(${names.replaceAll(' ', '|')})\\.tsx?$`.replaceAll('/', '[\\\\/]'));

const ON_MOST_PAGES = inShared(
  'page-meta page-header notice card formatted-text section-heading arch-art facts pager use-list-params',
);
const IN_MOST_FORMS = inShared('(?<=forms/)fields form use-form form-dialog radio-cards stepper checkout secure-note');

/** Each group also takes what its modules import, unless an earlier one has it. */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'], priority: 3 },
  { name: 'shell', test: /hydrate\.tsx$/, priority: 2 },
  { name: 'kit', test: ON_MOST_PAGES, priority: 1 },
  { name: 'forms', test: IN_MOST_FORMS },
  { name: 'item-picker', test: /fish-fry.(basket|components.item-picker)\.tsx?$/ },
];

/**
 * Listing every page's imports would add 3 kB to the shell. The server names those of the first page in its HTML,
 * and the service worker has the rest by the time that they are wanted.
 */
export const resolveDependencies: ResolveModulePreloadDependenciesFn = (_file, imports, { hostId }) =>
  /^assets\/(index|shell|acting)-/.test(hostId) ? [] : imports;

const ICONS = 'lucide-react/dist/esm';

function iconFiles(): Map<string, string> {
  const index = readFileSync(`node_modules/${ICONS}/lucide-react.mjs`, 'utf8');
  return new Map(
    [...index.matchAll(/export \{(.+)\} from '\.(\/icons\/.+)'/g)].flatMap(([, names = '', file = '']) =>
      names.split(',').map((name) => [name.replace('default as', '').trim(), ICONS + file] as const),
    ),
  );
}

/** An icon's names and random keys compress badly, and drawing it takes neither. */
function onlyStrokes(icon: string): string {
  return icon
    .replace(/,\s+key: "\w+"|\b(name: ".*"|size: 24),|aliases: \[[^\]]*\]/g, '')
    .replace('../createLucideIcon.mjs', resolve('client/shared/ui/create-icon.tsx').replaceAll('\\', '/'));
}

/** Gives each module its own copy of an icon. Shared, each would be a file of 200 bytes. */
export function unsharedIcons(): Plugin {
  const files = iconFiles();
  return {
    name: 'unshared-icons',
    apply: 'build',
    enforce: 'post',
    transform(code, id) {
      if (id.includes(`${ICONS}/icons/`)) return { code: onlyStrokes(code), map: null };
      const importer = id.split('/client/').at(-1)?.replace(/\W/g, '-') ?? '';
      function ownCopy(specifier: string): string {
        const [name = '', local = name] = specifier.split(' as ');
        const file = files.get(name);
        return file
          ? `import ${local} from '${file}?for=${importer}';`
          : `import { ${specifier} } from 'lucide-react';`;
      }
      const changed = code.replace(/import \{([^}]+)\} from ["']lucide-react["'];/g, (_, names: string) =>
        (names.match(/\w+( as \w+)?/g) ?? []).map(ownCopy).join(''),
      );
      return changed === code ? null : { code: changed, map: null };
    },
  };
}
