import { fork } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { extname, join } from 'node:path';
import { PlainError } from '#platform/plain-error.ts';
import { findBinaries } from './binaries.ts';
import { clusterFolder, exclusively, hold, runningPort, runProgram, start, type Cluster } from './control.ts';
import { canReach, clusterOwner, giveTo, type Owner } from './owner.ts';

const SUPERUSER = 'first_faith';

export interface OpenCluster {
  url: string;
  close: () => Promise<void>;
}

function grantOwnerAccess(dataDir: string, owner: Owner | undefined): void {
  if (!owner) return;
  fs.chmodSync(dataDir, fs.statSync(dataDir).mode | 0o001);
  if (canReach(owner, dataDir)) return;
  throw new PlainError(
    `Under root, PostgreSQL runs as "${owner.name}", who cannot enter ${dataDir}; set DATA_DIR to a place such as /var/lib/first-faith.`,
  );
}

/** Built aside and renamed, so that an interrupted first start leaves nothing half made. */
async function initialise(cluster: Cluster, password: string): Promise<void> {
  const draft = `${clusterFolder(cluster.dataDir)}.partial`;
  const passwordFile = `${draft}.password`;
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  fs.writeFileSync(passwordFile, password, { mode: 0o600 });
  giveTo(cluster.owner, draft);
  giveTo(cluster.owner, passwordFile);
  try {
    await runProgram(cluster, 'initdb', [
      ...['-D', draft, '-U', SUPERUSER, '--pwfile', passwordFile, '--auth', 'scram-sha-256'],
      // ICU sorts and folds Spanish letters correctly whatever locales the machine has.
      ...['--encoding', 'UTF8', '--locale', 'C', '--locale-provider', 'icu', '--icu-locale', 'en-US'],
    ]);
  } finally {
    fs.rmSync(passwordFile);
  }
  fs.appendFileSync(
    join(draft, 'postgresql.conf'),
    "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nlog_checkpoints = off\nlog_error_verbosity = terse\n",
  );
  fs.renameSync(draft, clusterFolder(cluster.dataDir));
}

function startKeeper(cluster: Cluster): OpenCluster['close'] {
  const extension = extname(import.meta.filename);
  const keeper = fork(join(import.meta.dirname, `keeper${extension}`), [JSON.stringify(cluster)], {
    execArgv: extension === '.ts' ? ['--import', 'tsx'] : [],
    // Its own process group: Ctrl-C must not stop the database under a site that is still finishing requests.
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  if (keeper.pid) hold(cluster.dataDir, keeper.pid);
  const ended = once(keeper, 'exit');
  return async () => {
    if (keeper.connected) keeper.disconnect();
    await ended;
  };
}

/** Starts the cluster under the data folder, or joins it if it runs. It stops when its last user ends. */
export async function openPrivateCluster(dataDir: string, password: string, only?: string): Promise<OpenCluster> {
  const owner = clusterOwner();
  grantOwnerAccess(dataDir, owner);
  return exclusively(dataDir, async () => {
    const versionFile = join(clusterFolder(dataDir), 'PG_VERSION');
    const major = fs.existsSync(versionFile) ? Number(fs.readFileSync(versionFile, 'utf8')) : undefined;
    const cluster: Cluster = { dataDir, owner, binaries: findBinaries({ dataDir, owner, only, major }) };
    if (!major) await initialise(cluster, password);
    const close = startKeeper(cluster);
    const port = runningPort(dataDir) ?? (await start(cluster));
    return { url: `postgres://${SUPERUSER}:${password}@127.0.0.1:${port}/postgres`, close };
  });
}
