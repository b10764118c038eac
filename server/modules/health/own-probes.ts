import { randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { lastBackup } from '#modules/backups';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { migrationState } from '#platform/database/migrate.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { queueDepth } from './actions/jobs.ts';
import { finding, sizeInWords, type Finding } from './findings.ts';

const SLOW_QUEUE_MINUTES = 15;
const DISK = { failingBytes: 200e6, warningBytes: 2e9 };
const STALE_BACKUP_MS = 48 * 3_600_000;

export async function probeDatabase({ db }: Context): Promise<Finding> {
  const [{ version, bytes }] = await db.query<[{ version: string; bytes: string }]>(
    "SELECT split_part(current_setting('server_version'), ' ', 1) AS version, pg_database_size(current_database()) AS bytes",
  );
  const size = sizeInWords(Number(bytes));
  return finding(
    'ok',
    `PostgreSQL ${version} answers. It holds ${size}.`,
    `PostgreSQL ${version} responde. Ocupa ${size}.`,
  );
}

export async function probeMigrations({ dataSource }: Context): Promise<Finding> {
  const { applied, pending, unknown } = await migrationState(dataSource);
  if (pending.length + unknown.length === 0) {
    return finding('ok', `All ${applied.length} are applied.`, `Las ${applied.length} están aplicadas.`);
  }
  return finding(
    'failing',
    'The database and this program are from different releases. Restart the site with the newest.',
    'La base de datos y este programa son de versiones distintas. Reinicie el sitio con la más reciente.',
  );
}

export async function probeQueue(ctx: Context): Promise<Finding> {
  const { waiting, failed, oldestMinutes } = await queueDepth(ctx);
  const [en, es] = [`Waiting: ${waiting}. Failed: ${failed}.`, `En espera: ${waiting}. Con error: ${failed}.`];
  if (oldestMinutes < SLOW_QUEUE_MINUTES) return finding(failed > 0 ? 'warning' : 'ok', en, es);
  return finding(
    'warning',
    `${en} The oldest has waited ${oldestMinutes} min.`,
    `${es} La más antigua lleva ${oldestMinutes} min.`,
  );
}

export async function probeStorage({ storage, config }: Context): Promise<Finding> {
  const key = `probe-${randomUUID()}`;
  await storage.write(key, Buffer.from(key));
  const file = await storage.open(key);
  const read = file && (await text(file.stream()));
  await storage.remove(key);
  if (read !== key) throw new Error('A file did not read back');
  return config.s3
    ? finding(
        'ok',
        'A file was written to the bucket and read back.',
        'Se escribió un archivo en el depósito S3 y se volvió a leer.',
      )
    : finding(
        'ok',
        'A file was written to the data folder and read back.',
        'Se escribió un archivo en la carpeta de datos y se volvió a leer.',
      );
}

export async function probeDisk({ config }: Context): Promise<Finding> {
  // A replica with a bucket may never have made its data folder.
  const { bavail, blocks, bsize } = await statfs(config.dataDir).catch(() => statfs('.'));
  const [free, whole] = [sizeInWords(bavail * bsize), sizeInWords(blocks * bsize)];
  const [en, es] = [`${free} free of ${whole}.`, `${free} libres de ${whole}.`];
  if (bavail * bsize >= DISK.warningBytes) return finding('ok', en, es);
  const status = bavail * bsize < DISK.failingBytes ? 'failing' : 'warning';
  return finding(
    status,
    `${en} Make room, or keep fewer backups.`,
    `${es} Libere espacio o conserve menos copias de seguridad.`,
  );
}

export async function probeBackup(ctx: Context): Promise<Finding> {
  const last = await lastBackup(ctx);
  if (!last)
    return finding('warning', 'No backup has been made yet.', 'Todavía no se ha hecho ninguna copia de seguridad.');
  const { timeZone } = await churchDetails(ctx);
  const size = sizeInWords(last.bytes);
  const en = `The last was made on ${spokenTime(last.createdAt, timeZone, 'en')} (${size}).`;
  const es = `La última se hizo el ${spokenTime(last.createdAt, timeZone, 'es')} (${size}).`;
  if (ctx.now.getTime() - last.createdAt.getTime() < STALE_BACKUP_MS) return finding('ok', en, es);
  return finding('warning', `${en} That is more than two days ago.`, `${es} Ya pasaron más de dos días.`);
}
