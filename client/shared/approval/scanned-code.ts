import { readStoredObject, store } from '#shared/storage.ts';

/** As long as an emailed sign-up link lasts. */
const KEPT_MS = 24 * 60 * 60_000;

/** Signing up on the way may go through an email and a new tab, so the code waits in storage. */
export function keepScannedCode(code: string): void {
  store('welcomeCode', JSON.stringify({ code, until: Date.now() + KEPT_MS }));
}

export function scannedCode(): string {
  const { code, until } = readStoredObject('welcomeCode');
  return typeof code === 'string' && Number(until) > Date.now() ? code : '';
}

export function forgetScannedCode(): void {
  store('welcomeCode', null);
}
