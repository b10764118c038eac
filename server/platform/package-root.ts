import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function folderWithManifest(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : folderWithManifest(dirname(folder));
}

/** The same folder whether the code runs from server/ or from dist/server/. */
export const packageRoot: string = folderWithManifest(import.meta.dirname);
