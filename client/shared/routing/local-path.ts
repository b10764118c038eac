const HOME = 'https://site.invalid';

/** A place to go after signing in. Anything that would leave the site gives the fallback. */
export function localPath(wanted: unknown, fallback: string): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/')) return fallback;
  try {
    const { origin, pathname, search, hash } = new URL(wanted, HOME);
    return origin === HOME && !pathname.startsWith('//') ? pathname + search + hash : fallback;
  } catch {
    return fallback;
  }
}
