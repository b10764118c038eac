import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function folderWithAssets(folder: string): string {
  return existsSync(join(folder, 'assets')) ? folder : folderWithAssets(dirname(folder));
}

/** The same folder whether the code runs from server/ or from dist/server/. */
export const packageRoot: string = folderWithAssets(import.meta.dirname);
