import { localPath } from '#shared/routing/local-path.ts';
import { readStoredObject, store } from '#shared/storage.ts';

export type FinishSignIn = (answer: {
  accessToken: string | null;
  needsPassword?: boolean | null;
  requiresTwoFactor?: boolean | null;
}) => void;

/** A link or code that this device asked for. */
export interface CodeRequest {
  requestId: string;
  address: string;
}

/** An emailed link opens in a new tab, which must still prove that it asked and know where to go. */
export function rememberRequest(requestId: string, next: string): void {
  store('pendingSignIn', JSON.stringify({ requestId, next }));
}

export function pendingRequest(fallback: string): { requestId: string | null; next: string } {
  const { requestId, next } = readStoredObject('pendingSignIn');
  return { requestId: typeof requestId === 'string' ? requestId : null, next: localPath(next, fallback) };
}
