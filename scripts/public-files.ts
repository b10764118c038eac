import type { Manifest } from 'vite';

/** The built files that the public pages can reach without entering the admin portal. */
export function publicFiles(manifest: Manifest): Set<string> {
  const sources = new Set(['index.html']);
  const files = new Set<string>();
  // A set visits what is added during the loop, so this follows imports to any depth.
  for (const source of sources) {
    const { file, css = [], assets = [], imports = [], dynamicImports = [] } = manifest[source] ?? {};
    for (const each of [file ?? [], css, assets].flat()) files.add(each);
    for (const each of [...imports, ...dynamicImports.filter((key) => !key.includes('/admin/'))]) sources.add(each);
  }
  return files;
}
