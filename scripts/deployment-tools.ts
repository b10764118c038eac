import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packageRoot } from '#platform/package-root.ts';
import { PlainError } from '#platform/plain-error.ts';

const FOLDER = join(packageRoot, 'node_modules/.cache/deployment-tools');

/** The programs that the deployment tests need, each with its conda-forge package. */
const PACKAGES = { weed: 'seaweedfs', 'docker-compose': 'docker-compose' };

export function findTool(name: keyof typeof PACKAGES): string | undefined {
  const folders = [join(FOLDER, 'bin'), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function ensureDeploymentTools(): void {
  const areThere = (): boolean => Boolean(findTool('weed') && findTool('docker-compose'));
  const install = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    FOLDER,
    '--channel',
    'conda-forge',
    ...Object.values(PACKAGES),
  ];
  if (!areThere()) spawnSync('micromamba', install, { stdio: 'inherit' });
  if (areThere()) return;
  throw new PlainError(
    "The deployment tests need SeaweedFS's weed and docker-compose 2; put both on PATH, or install micromamba to have them fetched.",
  );
}
