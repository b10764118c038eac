import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { writeWhole } from '#platform/providers/open-storage.ts';

const storedSecrets = z.object({ masterKey: z.string().min(43), databasePassword: z.string().min(43) });
export type Secrets = z.infer<typeof storedSecrets>;

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For values with enough entropy that a stolen digest cannot be searched. */
export function digest(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function isSameSecret(first: string, second: string): boolean {
  return timingSafeEqual(Buffer.from(digest(first)), Buffer.from(digest(second)));
}

/** Linking publishes the file whole, and lets only one of two simultaneous first starts win. */
function createSecrets(dataDir: string, file: string): void {
  mkdirSync(dataDir, { recursive: true });
  const draft = `${file}.${process.pid}`;
  const secrets: Secrets = { masterKey: randomToken(), databasePassword: randomToken() };
  writeFileSync(draft, JSON.stringify(secrets, null, 2), { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (systemErrorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}

export function loadSecrets(dataDir: string): Secrets {
  const file = join(dataDir, 'secrets.json');
  if (!existsSync(file) && existsSync(join(dataDir, 'postgres'))) {
    throw new PlainError(`${file} is missing, and the database cannot be opened without it; put it back from a copy.`);
  }
  try {
    if (!existsSync(file)) createSecrets(dataDir, file);
    return storedSecrets.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const code = systemErrorCode(error);
    throw new PlainError(
      code
        ? `The data folder ${dataDir} cannot be used (${code}); set DATA_DIR to a folder that you can write to.`
        : `${file} is damaged; put it back from a copy.`,
    );
  }
}

export function replaceSecrets(dataDir: string, secrets: Secrets): Promise<void> {
  return writeWhole(join(dataDir, 'secrets.json'), Buffer.from(JSON.stringify(secrets, null, 2)));
}
