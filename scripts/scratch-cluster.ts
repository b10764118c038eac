import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPrivateCluster } from '../server/platform/cluster/private-cluster.ts';
import { randomToken } from '../server/platform/secrets.ts';
import type { Teardown } from '../server/platform/teardown.ts';

export function scratchFolder(teardown: Teardown): string {
  const folder = mkdtempSync(join(tmpdir(), 'first-faith-'));
  teardown.add(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty PostgreSQL that is deleted at teardown. Returns its address. */
export async function scratchCluster(teardown: Teardown): Promise<string> {
  const { url, close } = await openPrivateCluster(scratchFolder(teardown), randomToken(), process.env.POSTGRES_BIN);
  teardown.add(close);
  return url;
}
