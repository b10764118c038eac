import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomToken } from '#platform/access/secrets.ts';
import { openPrivateCluster } from '#platform/database/cluster/private-cluster.ts';
import type { Teardown } from '#platform/teardown.ts';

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
