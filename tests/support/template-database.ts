import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';
import { Teardown } from '#platform/teardown.ts';
import { scratchCluster, scratchFolder } from '#scripts/scratch-cluster.ts';

/** Migrates and seeds one database, through the built command, for every test file to copy. */
export default async function setup({ provide }) {
  const teardown = new Teardown();
  const clusterUrl = await scratchCluster(teardown);
  const dataDir = scratchFolder(teardown);
  const client = new pg.Client(clusterUrl);
  await client.connect();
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
