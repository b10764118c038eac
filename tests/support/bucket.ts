import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, DeleteObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { vi } from 'vitest';
import { freePort } from '#platform/http/free-port.ts';
import { findTool } from '#scripts/deployment-tools.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { launch } from './process.ts';

const credentials = { accessKeyId: 'church', secretAccessKey: 'a-secret-for-tests' };

/** A real S3 server, SeaweedFS, on loopback. Returns the settings for an empty bucket on it. */
export async function startBucket(teardown) {
  const folder = scratchFolder(teardown);
  const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
  writeFileSync(
    join(folder, 's3.json'),
    JSON.stringify({ identities: [{ name: 'church', credentials: keys, actions: ['Admin'] }] }),
  );
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const flag of ['port', 'port.grpc']) ports[`${part}.${flag}`] = await freePort();
  }
  const flags = {
    ...ports,
    ...{ dir: folder, ip: '127.0.0.1', 'ip.bind': '127.0.0.1', 'master.telemetry': false },
    ...{ s3: true, 's3.config': 's3.json', 's3.port.iceberg': 0 },
    ...{ 'master.volumeSizeLimitMB': 64, 'volume.max': 30, 'volume.minFreeSpace': '100MiB' },
  };
  const server = launch(
    teardown,
    [findTool('weed'), 'server', ...Object.entries(flags).map((flag) => `-${flag.join('=')}`)],
    { cwd: folder },
  );
  teardown.add(() => server.stop('SIGKILL'));
  const endpoint = `http://127.0.0.1:${ports['s3.port']}`;
  const client = new S3Client({
    endpoint,
    credentials,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  const object = { Bucket: 'church', Key: 'ready' };
  for (const command of [
    new CreateBucketCommand(object),
    new PutObjectCommand({ ...object, Body: 'x' }),
    new DeleteObjectCommand(object),
  ]) {
    await vi.waitFor(() => client.send(command), { timeout: 120_000, interval: 300 });
  }
  return {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: 'church',
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
}
