import { setTimeout } from 'node:timers/promises';
import type { Context } from '#platform/context.ts';
import { scrub } from '#platform/logging/scrub.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { finding, type Finding } from './findings.ts';
import { probeBackup, probeDatabase, probeDisk, probeMigrations, probeQueue, probeStorage } from './own-probes.ts';
import { probeEmail, probePayments, probeTexts } from './provider-probes.ts';

const PATIENCE_MS = 8_000;

const check = (settings: string): Bilingual => ({ en: `Check ${settings}.`, es: `Revise ${settings}.` });

const DATABASE = { en: 'Check that PostgreSQL is running.', es: 'Compruebe que PostgreSQL esté en marcha.' };

/** Each with the remedy to show if it throws. */
const PROBES = {
  database: [probeDatabase, DATABASE],
  migrations: [probeMigrations, DATABASE],
  queue: [probeQueue, DATABASE],
  email: [probeEmail, check('SMTP_URL')],
  texts: [probeTexts, check('TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN')],
  payments: [probePayments, check('STRIPE_SECRET_KEY')],
  storage: [probeStorage, check('DATA_DIR, S3_BUCKET')],
  disk: [probeDisk, check('DATA_DIR')],
  backup: [probeBackup, DATABASE],
} satisfies Record<string, [(ctx: Context) => Promise<Finding>, Bilingual]>;

export type ProbeName = keyof typeof PROBES;
export const PROBE_NAMES = Object.keys(PROBES) as ProbeName[];

export type Probe = Finding & { name: ProbeName };

function causeOf(error: unknown): string {
  const { code, name, status } = error as { code?: unknown; name?: unknown; status?: unknown };
  return scrub(String([code, status, name].find((each) => typeof each === 'string' || typeof each === 'number')));
}

/** Never throws, and never keeps the caller waiting for long. */
export async function runProbe(ctx: Context, name: ProbeName): Promise<Probe> {
  const [probe, remedy] = PROBES[name];
  const finished = new AbortController();
  const silent = finding('failing', `It did not answer in time. ${remedy.en}`, `No respondió a tiempo. ${remedy.es}`);
  try {
    return {
      name,
      ...(await Promise.race([probe(ctx), setTimeout(PATIENCE_MS, silent, { signal: finished.signal })])),
    };
  } catch (error) {
    const cause = causeOf(error);
    return { name, ...finding('failing', `It failed (${cause}). ${remedy.en}`, `Falló (${cause}). ${remedy.es}`) };
  } finally {
    finished.abort();
  }
}
