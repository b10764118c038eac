const openedPath = typeof location === 'undefined' ? undefined : location.pathname;

/** A lazy chunk did not arrive. Browsers word it differently, and remember the failure until a reload. */
export function isMissingCode(error: unknown): boolean {
  return error instanceof Error && /imported module|module script|preload CSS/i.test(error.message);
}

/** After a release, an open tab asks for chunks that are gone. Opening the address afresh cures that, once. */
export function isCuredByReload(error: unknown): boolean {
  return isMissingCode(error) && navigator.onLine && location.pathname !== openedPath;
}
