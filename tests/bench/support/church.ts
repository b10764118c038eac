import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Keyring } from '#platform/access/keyring.ts';
import { loadSecrets } from '#platform/access/secrets.ts';
import { openPrivateCluster } from '#platform/database/cluster/private-cluster.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { signToken } from '#server/modules/identity/signed-tokens.ts';
import { churchRows } from './church-rows.ts';
import { runCommand } from './programs.ts';

const FOLDER = process.env.BENCH_DIR;

async function run(url, statement, parameters?) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, parameters).finally(() => client.end())).rows;
}

/** A data folder with its own private cluster, exactly as `npm start` keeps one. */
async function build(teardown, dataDir, scale) {
  rmSync(dataDir, { recursive: true, force: true });
  mkdirSync(dataDir, { recursive: true });
  await runCommand({ DATA_DIR: dataDir }, 'token', 'create', '--name', 'bench', '--scope', 'admin:portal');
  const { url, close } = await openCluster(teardown, dataDir);
  // The rows are made to agree, and checking each reference would take longer than writing them.
  await run(url, `${KEY_CHECKS('DISABLE')}; ${churchRows(scale)}; ${KEY_CHECKS('ENABLE')}`);
  await run(url, 'VACUUM ANALYZE');
  await close();
}

const KEY_CHECKS = (action) => `DO $$ DECLARE each record; BEGIN
  FOR each IN SELECT tgrelid::regclass AS owner, tgname FROM pg_trigger
    WHERE tgisinternal AND tgrelid IN ('gift'::regclass, 'ledger_line'::regclass)
  LOOP EXECUTE format('ALTER TABLE %s ${action} TRIGGER %I', each.owner, each.tgname); END LOOP; END $$`;

async function openCluster(teardown, dataDir) {
  const cluster = await openPrivateCluster(dataDir, loadSecrets(dataDir).databasePassword, process.env.POSTGRES_BIN);
  teardown.add(cluster.close);
  return cluster;
}

/** The data folder of a stopped church, `scale` times the usual size. It is built once, and must be left as it is. */
export async function churchFolder(teardown, scale) {
  const dataDir = join(FOLDER, `church-${scale}`);
  if (!existsSync(`${dataDir}.built`)) {
    await build(teardown, dataDir, scale);
    writeFileSync(`${dataDir}.built`, '');
  }
  return dataDir;
}

/** A running database with the church in it, and tokens for its people. A part that writes asks for a copy. */
export async function openChurch(teardown, scale, { isCopy = false } = {}) {
  const built = await churchFolder(teardown, scale);
  const dataDir = isCopy ? scratchFolder(teardown) : built;
  if (isCopy) cpSync(built, dataDir, { recursive: true });
  const { url } = await openCluster(teardown, dataDir);
  const keyring = new Keyring(loadSecrets(dataDir).masterKey);
  const tokens = async (kind, statement) =>
    (await run(url, statement)).map(({ id }) => signToken({ keyring }, kind, { sid: id }, 3600));
  return {
    scale,
    settings: { DATA_DIR: dataDir, DATABASE_URL: url },
    sql: (statement, parameters?) => run(url, statement, parameters),
    admin: (await tokens('admin', 'SELECT id FROM admin_session'))[0],
    members: await tokens('member', 'SELECT id FROM session ORDER BY id LIMIT 600'),
  };
}
