import type pg from 'pg';

const RECONNECT_PAUSE_MS = 1000;

/**
 * Listens to a PostgreSQL channel until the returned function is called. After each (re)connection `onNotification` gets
 * undefined, because notifications may have been missed.
 */
export function listen(pool: pg.Pool, channel: string, onNotification: (payload?: string) => void): () => void {
  let isStopped = false;
  let current: pg.PoolClient | undefined;
  let retry: NodeJS.Timeout | undefined;

  function disconnect(): void {
    current?.release(true);
    current = undefined;
    clearTimeout(retry);
    if (!isStopped) retry = setTimeout(() => void connect().catch(disconnect), RECONNECT_PAUSE_MS);
  }

  async function connect(): Promise<void> {
    const client = await pool.connect();
    current = client;
    if (isStopped) return disconnect();
    client.on('notification', ({ payload }) => onNotification(payload)).once('error', disconnect);
    await client.query(`LISTEN ${channel}`);
    onNotification();
  }

  connect().catch(disconnect);
  return () => {
    isStopped = true;
    disconnect();
  };
}
