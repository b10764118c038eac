import { text } from 'node:stream/consumers';
import type pg from 'pg';
import { Column, Entity } from 'typeorm';
import type { Config } from '#platform/config.ts';
import type { Services } from '#platform/context.ts';
import { holdingSetUpLock } from '#platform/database/data-source.ts';
import { StoredRow } from '#platform/database/stored-row.ts';
import { PlainError } from '#platform/plain-error.ts';
import { openStorage } from '#platform/providers/open-storage.ts';
import type { Storage } from '#platform/providers/storage.ts';
import { Keyring, type EarlierKey } from './keyring.ts';
import { loadSecrets, replaceSecrets } from './secrets.ts';

const IN_BUCKET = 'master-key';
const NEXT = 'next-master-key';
const RETRY_MS = 5000;

/** An earlier master key, sealed with the present one. */
@Entity('retired_key')
export class RetiredKey extends StoredRow {
  @Column('text')
  sealedKey!: string;
}

export const RETIRED_KEYS = { table: 'retired_key', column: 'sealed_key', purpose: 'retired-key' };

/** The notice, on the channel of public changes, that the master key has changed. */
export const KEY_CHANGED = 'master-key';

/** Oldest first. An earlier release's database has no such table yet. */
export async function retiredKeys(database: pg.Pool | pg.PoolClient): Promise<Omit<RetiredKey, 'id'>[]> {
  const { rowCount } = await database.query("SELECT WHERE to_regclass('retired_key') IS NOT NULL");
  if (!rowCount) return [];
  const query = 'SELECT sealed_key AS "sealedKey", created_at AS "createdAt" FROM retired_key ORDER BY created_at';
  return (await database.query<Omit<RetiredKey, 'id'>>(query)).rows;
}

async function readKey(keys: Storage, name: string): Promise<string | undefined> {
  const stored = await keys.open(name);
  return stored && text(stored.stream());
}

export async function replaceMasterKey(config: Config, masterKey: string): Promise<void> {
  if (config.s3) await (await openStorage(config, 'keys')).write(IN_BUCKET, Buffer.from(masterKey));
  else await replaceSecrets(config.dataDir, { ...loadSecrets(config.dataDir), masterKey });
}

/** With a bucket the key is kept there, apart from the database, so that a replica needs nothing on its own disk. */
async function storedMasterKey(config: Config, keys: Storage): Promise<string> {
  const inBucket = config.s3 && (await readKey(keys, IN_BUCKET));
  if (inBucket) return inBucket;
  const { masterKey } = loadSecrets(config.dataDir);
  if (config.s3) await replaceMasterKey(config, masterKey);
  return masterKey;
}

/** Keeps a new key safe before the database is changed to it. `readKeyring` then adopts or discards it. */
export async function proposeMasterKey(config: Config, masterKey: string): Promise<void> {
  await (await openStorage(config, 'keys')).write(NEXT, Buffer.from(masterKey));
}

/**
 * Call while holding the set-up lock. It completes or rolls back an interrupted key rotation, going by the database.
 */
export async function readKeyring(config: Config, pool: pg.Pool): Promise<Keyring> {
  const keys = await openStorage(config, 'keys');
  const next = await readKey(keys, NEXT);
  // Waits for the outcome of a commit that the changing process sent just before it died.
  if (next) await pool.query('BEGIN; LOCK TABLE retired_key IN SHARE MODE; COMMIT');
  const retired = await retiredKeys(pool);
  const openedBy = (masterKey: string): EarlierKey[] =>
    retired.flatMap(({ sealedKey, createdAt }) => {
      const earlier = new Keyring(masterKey).unsealWithAnyKey(RETIRED_KEYS.purpose, sealedKey);
      return earlier ? [{ keyring: new Keyring(earlier), retiredAt: createdAt }] : [];
    });
  if (next) {
    if (openedBy(next).length > 0) await replaceMasterKey(config, next);
    await keys.remove(NEXT);
  }
  const masterKey = await storedMasterKey(config, keys);
  return new Keyring(masterKey, openedBy(masterKey), retired.length);
}

export function loadKeyring(config: Config, pool: pg.Pool): Promise<Keyring> {
  return holdingSetUpLock(pool, () => readKeyring(config, pool)).catch((error: unknown) => {
    if (!config.s3 || error instanceof PlainError) throw error;
    const { code, name } = error as { code?: string; name: string };
    throw new PlainError(
      `The bucket "${config.s3.bucket}" cannot be used (${code ?? name}); create it, or correct the S3_ settings.`,
    );
  });
}

/** Brings a running site's keyring up to date, and tries until it has or the site stops. */
export async function refreshKeyring(services: Services): Promise<void> {
  const { config, sidePool, keyring, log } = services;
  try {
    if ((await retiredKeys(sidePool)).length === keyring.generation) return;
    keyring.become(await loadKeyring(config, sidePool));
  } catch (err) {
    if (sidePool.ending) return;
    log.warn({ err }, 'The master key could not be checked for a change');
    setTimeout(() => void refreshKeyring(services), RETRY_MS).unref();
  }
}
