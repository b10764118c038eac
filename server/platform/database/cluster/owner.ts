import { execFileSync } from 'node:child_process';
import { chownSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { PlainError } from '#platform/plain-error.ts';

export interface Owner {
  name: string;
  uid: number;
  gid: number;
}

function lookUp(name: string): Owner | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, name], { stdio: 'pipe' }).toString());
  try {
    return { name, uid: id('-u'), gid: id('-g') };
  } catch {
    return undefined;
  }
}

/** The user that PostgreSQL drops to, since it refuses to run as root. Undefined for anyone else. */
export function clusterOwner(): Owner | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const owner = lookUp('postgres') ?? lookUp('nobody');
  if (owner) return owner;
  throw new PlainError('PostgreSQL cannot run as root; start as an ordinary user, or create a user named postgres.');
}

export function canReach(owner: Owner | undefined, folder: string): boolean {
  if (!owner) return true;
  const path = realpathSync(folder);
  const { mode, uid, gid } = statSync(path);
  const searchBit = uid === owner.uid ? 0o100 : gid === owner.gid ? 0o010 : 0o001;
  return (mode & searchBit) !== 0 && (path === dirname(path) || canReach(owner, dirname(path)));
}

export function giveTo(owner: Owner | undefined, path: string): void {
  if (owner) chownSync(path, owner.uid, owner.gid);
}
