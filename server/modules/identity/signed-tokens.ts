import { createSecretKey } from 'node:crypto';
import jwt from 'jsonwebtoken';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';

/** Each kind has its own key, so a token of one kind never passes as another. */
export type TokenKind = 'member' | 'refresh' | 'admin' | 'two-factor';

export interface Claims {
  /** The row that backs the token. */
  sid: string;
  generation?: number;
}

export function signToken({ keyring }: Context, kind: TokenKind, claims: Claims, lifetimeSeconds?: number): string {
  const lifetime = lifetimeSeconds ? { expiresIn: lifetimeSeconds } : {};
  return jwt.sign(claims, createSecretKey(keyring.key(`token-${kind}`)), { algorithm: 'HS256', ...lifetime });
}

type Verified = Claims & { exp?: number };

/** A device sends the same token many times. This spares only its signature: its row is still read each time. */
const verified = new LRUCache<string, Verified>({ max: 2000 });

export function readToken({ keyring }: Context, kind: TokenKind, token: string): Claims | undefined {
  const name = `${keyring.masterKey} ${kind} ${token}`;
  const known = verified.get(name);
  if (known && Date.now() / 1000 < (known.exp ?? Infinity)) return known;
  try {
    const claims = jwt.verify(token, createSecretKey(keyring.key(`token-${kind}`)), { algorithms: ['HS256'] });
    verified.set(name, claims as Verified);
    return claims as Verified;
  } catch {
    return undefined;
  }
}
