import { useMemo, useSyncExternalStore } from 'react';
import { newRequestKey } from '#shared/api/request-key.ts';
import { readStored, readStoredObject, store } from '#shared/storage.ts';

export const MOST_OF_ONE = 99;
export const MOST_LINES = 50;

export interface CartItem {
  variantId: string;
  quantity: number;
  /** The price when it was added, only to point out a change. */
  seenCents: number;
}

export interface Cart {
  items: CartItem[];
  /** Stays the same until the items change, so that ordering twice, even across a reload, makes one order. */
  requestKey: string;
  /** The order that these items became, until it is known to be placed or given up. */
  pending?: { token: string; variantIds: string[] };
}

function isItem(value: unknown): value is CartItem {
  const { variantId, quantity = 0, seenCents } = { ...(value as Partial<CartItem>) };
  const isCount = Number.isInteger(quantity) && quantity > 0 && quantity <= MOST_OF_ONE;
  return isCount && Number.isInteger(seenCents) && typeof variantId === 'string' && /^[\da-f-]{36}$/.test(variantId);
}

function readCart(): Cart {
  const { items, requestKey, pending } = readStoredObject('cart');
  const { token, variantIds } = { ...(pending as Cart['pending']) };
  return {
    items: Array.isArray(items) ? items.filter(isItem).slice(0, MOST_LINES) : [],
    requestKey: typeof requestKey === 'string' && requestKey.length >= 16 ? requestKey : newRequestKey(),
    pending: typeof token === 'string' && Array.isArray(variantIds) ? { token, variantIds } : undefined,
  };
}

function save(cart: Cart): void {
  store('cart', JSON.stringify(cart));
  // The browser fires `storage` only in other tabs.
  window.dispatchEvent(new Event('storage'));
}

function subscribe(listener: () => void): () => void {
  window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}

const EMPTY: Cart = { items: [], requestKey: '' };

/** The cart belongs to the browser, so signing in leaves it alone. The server renders it empty. */
export function useCart(): Cart {
  const stored = useSyncExternalStore(
    subscribe,
    () => readStored('cart'),
    () => null,
  );
  return useMemo(() => (stored ? readCart() : EMPTY), [stored]);
}

/** A quantity of 0 removes it. */
export function putInCart(item: CartItem): void {
  const { items, pending } = readCart();
  const at = items.findIndex(({ variantId }) => variantId === item.variantId);
  const all = at < 0 ? [...items, item] : items.map((each, index) => (index === at ? item : each));
  save({ pending, items: all.filter(({ quantity }) => quantity > 0), requestKey: newRequestKey() });
}

export function awaitOrder(token: string): void {
  const cart = readCart();
  save({ ...cart, pending: { token, variantIds: cart.items.map(({ variantId }) => variantId) } });
}

/** What was ordered leaves the cart. After a checkout that was given up, it stays for another try. */
export function settleCart(token: string, wasPlaced: boolean): void {
  const { items, pending } = readCart();
  if (pending?.token !== token) return;
  const left = items.filter(({ variantId }) => !wasPlaced || !pending.variantIds.includes(variantId));
  save({ items: left, requestKey: newRequestKey() });
}

export const orderPath = (token: string): string => `/store/order#token=${token}`;
