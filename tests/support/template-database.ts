import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';
import { Teardown } from '#platform/teardown.ts';
import { scratchCluster, scratchFolder } from '#scripts/scratch-cluster.ts';

/** This cluster is thrown away, so it need not wait for the disk. Tests of a crash start one of their own. */
const UNSAVED = ['fsync', 'synchronous_commit', 'full_page_writes'];

/** Migrates and seeds one database, through the built command, for every test file to copy. */
export default async function setup({ provide }) {
  const teardown = new Teardown();
  const clusterUrl = await scratchCluster(teardown);
  const dataDir = scratchFolder(teardown);
  const client = new pg.Client(clusterUrl);
  await client.connect();
  for (const setting of UNSAVED) await client.query(`ALTER SYSTEM SET ${setting} = off`);
  await client.query('SELECT pg_reload_conf()');
  await client.query('CREATE DATABASE template');
  await client.end();
  const script = `
    import { openServices } from './dist/server/app/services.js';
    import { readConfig } from './dist/server/platform/config.js';
    import { Teardown } from './dist/server/platform/teardown.js';
    const teardown = new Teardown();
    await openServices(readConfig(process.env), teardown);
    await teardown.run();`;
  const env = { DATA_DIR: dataDir, DATABASE_URL: clusterUrl.replace(/postgres$/, 'template') };
  await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], { env });
  provide('template', { clusterUrl, dataDir });
  return () => teardown.run();
}
