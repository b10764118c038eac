import type { RedeemedFragment } from '#generated/credentials.ts';
import { localPath } from '#shared/routing/local-path.ts';
import { readStoredObject, store } from '#shared/storage.ts';

/** The link or code, which is sent again with the answer to "Who are you?". */
export type Proof = { requestId: string; code: string } | { token: string; requestId: string | null };

export type SignInAnswer = Partial<RedeemedFragment> & { accessToken: string | null; proof?: Proof };

export type FinishSignIn = (answer: SignInAnswer) => void;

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
