import type { Context } from './context.ts';
import { isSameSecret } from './secrets.ts';

const ID_LENGTH = 32;

/** Short, because the link travels by text. Hexadecimal, because phones cut a link at trailing punctuation. */
function signature({ keyring }: Context, purpose: string, id: string): string {
  return Buffer.from(keyring.sign(`link-${purpose}`, id), 'base64url').toString('hex', 0, 12);
}

/** Lets whoever holds it act on one row for one purpose without signing in. It lasts as long as the row allows. */
export function linkToken(ctx: Context, purpose: string, id: string): string {
  return id.replaceAll('-', '') + signature(ctx, purpose, id);
}

/** The row's id, or undefined for a token that we did not make for this purpose. */
export function idInLinkToken(ctx: Context, purpose: string, token: string): string | undefined {
  const id = token.slice(0, ID_LENGTH).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return isSameSecret(token.slice(ID_LENGTH), signature(ctx, purpose, id)) ? id : undefined;
}
