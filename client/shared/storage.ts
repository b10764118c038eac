export const STORAGE_KEYS = {
  accessToken: 'ff.accessToken',
  adminToken: 'ff.adminToken',
  cart: 'ff.cart',
  guest: 'ff.guest',
  installDismissed: 'ff.installDismissed',
  installed: 'ff.installed',
  language: 'ff.language',
  listened: 'ff.listened',
  pendingSignIn: 'ff.pendingSignIn',
  player: 'ff.player',
  reader: 'ff.reader',
  speed: 'ff.speed',
  unsentEntries: 'ff.unsentEntries',
  visited: 'ff.visited',
  welcomeCode: 'ff.welcomeCode',
} as const;

type Name = keyof typeof STORAGE_KEYS;

/** Holds what the browser refused to store, for as long as the page is open. */
const unsaved = new Map<Name, string | null>();

/** Whatever comes back may be rubbish, so check it. */
export function readStored(name: Name): string | null {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return window.localStorage.getItem(STORAGE_KEYS[name]);
  } catch {
    return null;
  }
}

export function store(name: Name, value: string | null): void {
  try {
    if (value === null) window.localStorage.removeItem(STORAGE_KEYS[name]);
    else window.localStorage.setItem(STORAGE_KEYS[name], value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function readStoredObject(name: Name): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readStored(name) ?? '') as object) };
  } catch {
    return {};
  }
}
