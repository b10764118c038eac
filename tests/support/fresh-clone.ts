import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '#scripts/scratch-cluster.ts';

/** A folder with the working tree's files and nothing that Git ignores: no packages, build, data or `.env`. */
export function freshClone(teardown) {
  const clone = scratchFolder(teardown);
  chmodSync(clone, 0o755);
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    .toString()
    .split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  return clone;
}
