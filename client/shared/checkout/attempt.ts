import { useEffect } from 'react';

/** What this tab last sent from a form that leads to the checkout, so that coming back from it loses nothing. */
export interface Attempt {
  /** Names the form. */
  form: string;
  values: object;
  /** The page of the order that it made. */
  path: string;
}

const KEY = 'ff.checkout';

export const tokenIn = (path: string): string => path.split('#token=')[1] ?? '';

export function lastAttempt(): Attempt | undefined {
  try {
    const attempt = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Attempt;
    return tokenIn(attempt.path) ? attempt : undefined;
  } catch {
    return undefined;
  }
}

export function keepAttempt(attempt: Attempt | null): void {
  try {
    if (attempt) sessionStorage.setItem(KEY, JSON.stringify(attempt));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, the order is still reached by Stripe's own link back.
  }
}

/** For an order's own page: once the order is placed, its form starts blank again. */
export function useEndAttempt(token: string, isPlaced: boolean): void {
  useEffect(() => {
    if (isPlaced && tokenIn(lastAttempt()?.path ?? '') === token) keepAttempt(null);
  }, [token, isPlaced]);
}
