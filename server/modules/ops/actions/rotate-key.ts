import { audit } from '#platform/access/audit.ts';
import { Keyring } from '#platform/access/keyring.ts';
import {
  KEY_CHANGED,
  proposeMasterKey,
  readKeyring,
  replaceMasterKey,
  RETIRED_KEYS,
  RetiredKey,
} from '#platform/access/master-key.ts';
import { randomToken } from '#platform/access/secrets.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { holdingSetUpLock } from '#platform/database/data-source.ts';
import { PUBLIC_CHANGE_CHANNEL } from '#platform/http/public-cache.ts';
import { forgetAnswers } from '#platform/idempotency/keys.ts';
import type { SealedColumn } from '#platform/module.ts';

/** A row at a time, since a queued campaign can be large. Values that no known key decrypts are left unchanged. */
async function reseal(
  { db, keyring }: Context,
  next: Keyring,
  { table, column, purpose }: SealedColumn,
): Promise<void> {
  await db.query(`DECLARE sealed CURSOR FOR SELECT ${column} AS value FROM ${table} WHERE ${column} <> '' FOR UPDATE`);
  for (;;) {
    const [row] = await db.query<{ value: string }[]>('FETCH sealed');
    if (!row) break;
    const text = keyring.unsealWithAnyKey(purpose, row.value);
    if (text) await db.query(`UPDATE ${table} SET ${column} = $1 WHERE CURRENT OF sealed`, [next.seal(purpose, text)]);
  }
  await db.query('CLOSE sealed');
}

/**
 * The new key is stored beside the old, the database changes in one transaction, and only then is the old key replaced.
 * Stopped at any point, the next start or command finds both keys and keeps the one that the database uses.
 */
export function rotateMasterKey(ctx: Context): Promise<void> {
  const { config, sidePool, keyring } = ctx;
  return holdingSetUpLock(sidePool, async () => {
    // Another change may have finished while this one waited for the lock.
    keyring.become(await readKeyring(config, sidePool));
    const next = new Keyring(randomToken());
    await proposeMasterKey(config, next.masterKey);
    await inTransaction(ctx, async (tx) => {
      for (const sealed of tx.modules.flatMap(({ sealedColumns = [] }) => sealedColumns))
        await reseal(tx, next, sealed);
      await tx.db.insert(RetiredKey, { sealedKey: next.seal(RETIRED_KEYS.purpose, keyring.masterKey) });
      await tx.db.query('DELETE FROM challenge; DELETE FROM session');
      await audit(tx, null);
      await tx.db.query('SELECT pg_notify($1, $2)', [PUBLIC_CHANGE_CHANNEL, KEY_CHANGED]);
    });
    await replaceMasterKey(config, next.masterKey);
    await forgetAnswers(ctx);
    keyring.become(await readKeyring(config, sidePool));
  });
}
