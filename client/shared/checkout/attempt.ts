import { useEffect, useState } from 'react';

/** What this tab last sent from a form that leads to the checkout, so that coming back from it loses nothing. */
export interface Attempt {
  /** Names the form: `store`, or the id of an event's date. */
  form: string;
  values: object;
  /** The page of the order that it made. */
  path: string;
  /** Its buyer chose to change it, and so expects the form again. */
  isGivenUp?: boolean;
}

const KEY = 'ff.checkout';

export const tokenIn = (path: string): string => path.split('#token=')[1] ?? '';

export function lastAttempt(): Attempt | undefined {
  try {
    const attempt = JSON.parse(window.sessionStorage.getItem(KEY) ?? '') as Attempt;
    return tokenIn(attempt.path) ? attempt : undefined;
  } catch {
    return undefined;
  }
}

export function keepAttempt(attempt: Attempt | null): void {
  try {
    if (attempt) window.sessionStorage.setItem(KEY, JSON.stringify(attempt));
    else window.sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, the order is still reached by Stripe's own link back.
  }
}

export function giveUpAttempt(token: string): void {
  const attempt = lastAttempt();
  if (attempt && tokenIn(attempt.path) === token) keepAttempt({ ...attempt, isGivenUp: true });
}

/** The page of the order that this form last made, unless that is known to be placed. */
export function useAttemptPath(form: string): string | undefined {
  const [path, setPath] = useState<string>();
  useEffect(() => {
    function look(): void {
      const attempt = lastAttempt();
      setPath(attempt?.form === form ? attempt.path : undefined);
    }
    look();
    // The browser's Back may restore the page as it was left.
    window.addEventListener('pageshow', look);
    return () => window.removeEventListener('pageshow', look);
  }, [form]);
  return path;
}

/** For an order's own page: once the order is placed, its form starts blank again. */
export function useEndAttempt(token: string, isPlaced: boolean): void {
  useEffect(() => {
    if (isPlaced && tokenIn(lastAttempt()?.path ?? '') === token) keepAttempt(null);
  }, [token, isPlaced]);
}
