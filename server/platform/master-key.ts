import { text } from 'node:stream/consumers';
import type pg from 'pg';
import type { Config } from './config.ts';
import { holdingSetUpLock } from './database.ts';
import { PlainError } from './plain-error.ts';
import { openStorage } from './providers/storage.ts';
import { loadSecrets, replaceSecrets } from './secrets.ts';

const IN_BUCKET = 'master-key';

/** With a bucket the key is kept there, apart from the database, so that a replica needs nothing on its own disk. */
export async function loadMasterKey(config: Config, pool: pg.Pool): Promise<string> {
  const { s3, dataDir } = config;
  if (!s3) return loadSecrets(dataDir).masterKey;
  const keys = await openStorage(config, 'keys');
  return holdingSetUpLock(pool, async () => {
    const stored = await keys.open(IN_BUCKET);
    if (stored) return text(stored.stream());
    const { masterKey } = loadSecrets(dataDir);
    await keys.write(IN_BUCKET, Buffer.from(masterKey));
    return masterKey;
  }).catch((error: unknown) => {
    if (error instanceof PlainError) throw error;
    const { code, name } = error as { code?: string; name: string };
    throw new PlainError(
      `The bucket "${s3.bucket}" cannot be used (${code ?? name}); create it, or correct the S3_ settings.`,
    );
  });
}

export async function replaceMasterKey(config: Config, masterKey: string): Promise<void> {
  if (config.s3) await (await openStorage(config, 'keys')).write(IN_BUCKET, Buffer.from(masterKey));
  else await replaceSecrets(config.dataDir, { ...loadSecrets(config.dataDir), masterKey });
}
