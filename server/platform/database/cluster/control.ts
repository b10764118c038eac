import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import lockfile from 'proper-lockfile';
import { freePort } from '#platform/http/free-port.ts';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { giveTo, type Owner } from './owner.ts';

export interface Cluster {
  dataDir: string;
  binaries: string;
  owner: Owner | undefined;
}

export const clusterFolder = (dataDir: string): string => join(dataDir, 'postgres');
const holdersFolder = (dataDir: string): string => join(dataDir, 'postgres-holders');

export async function runProgram({ binaries, owner }: Cluster, program: string, args: string[]): Promise<void> {
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  await promisify(execFile)(join(binaries, program), args, { uid: owner?.uid, gid: owner?.gid, cwd: '/', env });
}

/** After a crash a process id may belong to a zombie or, following a reboot, to another program. */
function isRunning(pid: number, commandHas: string): boolean {
  try {
    if (process.platform === 'linux') return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(commandHas);
    return process.kill(pid, 0);
  } catch (error) {
    return systemErrorCode(error) === 'EPERM';
  }
}

/** The port of the running cluster. A lock file left by a crash is removed. */
export function runningPort(dataDir: string): number | undefined {
  const file = join(clusterFolder(dataDir), 'postmaster.pid');
  if (!existsSync(file)) return undefined;
  const [pid, , , port] = readFileSync(file, 'utf8').split('\n');
  if (isRunning(Number(pid), 'postgres')) return Number(port);
  rmSync(file, { force: true });
  return undefined;
}

/** Starts and stops take turns, because the site and any number of commands share the cluster. */
export async function exclusively<Result>(dataDir: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lockfile.lock(dataDir, {
    lockfilePath: join(dataDir, 'postgres.lock'),
    stale: 5000,
    retries: { retries: 1200, factor: 1, minTimeout: 100 },
    onCompromised: () => undefined,
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

/** Running programs know the cluster by its port, so it comes back on the same one when it can. */
function earlierPort(folder: string): number | undefined {
  const file = join(folder, 'postmaster.opts');
  return existsSync(file) ? Number(/"-p" "(\d+)"/.exec(readFileSync(file, 'utf8'))?.[1]) || undefined : undefined;
}

export async function start(cluster: Cluster): Promise<number> {
  const folder = clusterFolder(cluster.dataDir);
  const log = join(folder, 'server.log');
  // A data folder copied from another machine or user arrives with the wrong owner.
  if (cluster.owner && statSync(folder).uid !== cluster.owner.uid) {
    for (const path of ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
      giveTo(cluster.owner, join(folder, path));
    }
  }
  chmodSync(folder, 0o700);
  const port = await freePort(earlierPort(folder));
  await runProgram(cluster, 'pg_ctl', ['start', '-D', folder, '-l', log, '-w', '-o', `-p ${port}`]).catch(() => {
    throw new PlainError(`The private PostgreSQL did not start; the last lines of ${log} say why.`);
  });
  return port;
}

export function hold(dataDir: string, keeperPid: number): void {
  mkdirSync(holdersFolder(dataDir), { recursive: true });
  writeFileSync(join(holdersFolder(dataDir), String(keeperPid)), '');
}

/** Stops the cluster unless another keeper still holds it. */
export async function releaseCluster(cluster: Cluster, keeperPid: number): Promise<void> {
  const folder = holdersFolder(cluster.dataDir);
  await exclusively(cluster.dataDir, async () => {
    for (const name of readdirSync(folder)) {
      if (Number(name) === keeperPid || !isRunning(Number(name), 'keeper')) rmSync(join(folder, name));
    }
    if (readdirSync(folder).length > 0 || !runningPort(cluster.dataDir)) return;
    await runProgram(cluster, 'pg_ctl', ['stop', '-D', clusterFolder(cluster.dataDir), '-m', 'fast', '-w']);
  });
}
