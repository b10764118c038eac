import type { Context } from '#platform/context.ts';
import type { Keyring } from './keyring.ts';
import { isSameSecret } from './secrets.ts';

const ID_LENGTH = 32;

/** Short, because the link travels by text. Hexadecimal, because phones cut a link at trailing punctuation. */
function signature(keyring: Keyring, purpose: string, id: string): string {
  return Buffer.from(keyring.sign(`link-${purpose}`, id), 'base64url').toString('hex', 0, 12);
}

/** Lets whoever holds it act on one row for one purpose without signing in. It lasts as long as the row allows. */
export function linkToken(ctx: Context, purpose: string, id: string): string {
  return id.replaceAll('-', '') + signature(ctx.keyring, purpose, id);
}

function idSignedBy(keyrings: Keyring[], purpose: string, token: string): string | undefined {
  const id = token.slice(0, ID_LENGTH).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const given = token.slice(ID_LENGTH);
  return keyrings.some((keyring) => isSameSecret(given, signature(keyring, purpose, id))) ? id : undefined;
}

/** The row's id, or undefined for a token that we did not make for this purpose. A change of master key ends it. */
export function idInLinkToken({ keyring }: Context, purpose: string, token: string): string | undefined {
  return idSignedBy([keyring], purpose, token);
}

/**
 * The same for a link that survives a key rotation for a while. Use it only if the link neither takes money nor shows
 * other people.
 */
export function idInSentLink({ keyring, now }: Context, purpose: string, token: string): string | undefined {
  return idSignedBy(keyring.forSentLinks(now), purpose, token);
}
