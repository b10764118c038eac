import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

export interface EarlierKey {
  keyring: Keyring;
  retiredAt: Date;
}

/** How long a link that people were sent goes on working after the key that signed it was changed. */
export const SENT_LINK_DAYS = 90;

/**
 * Signs and encrypts with a separate key for each purpose, all derived from the master key. What an earlier master key
 * made is refused, except by the methods that say otherwise.
 */
export class Keyring {
  constructor(
    public masterKey: string,
    /** Oldest first. */
    private earlier: EarlierKey[] = [],
    /** How many times the database's key had been changed when this was loaded. */
    public generation = 0,
  ) {}

  /** Updates in place, because every context shares this object. */
  become({ masterKey, earlier, generation }: Keyring): void {
    Object.assign(this, { masterKey, earlier, generation });
  }

  key(purpose: string): Buffer {
    return createHmac('sha256', this.masterKey).update(purpose).digest();
  }

  sign(purpose: string, text: string): string {
    return createHmac('sha256', this.key(purpose)).update(text).digest('base64url');
  }

  /** A digest to store and find again. It stays the same when the key changes, so never accept one as a signature. */
  fingerprint(purpose: string, text: string): string {
    return (this.earlier[0]?.keyring ?? this).sign(purpose, text);
  }

  /** The keys that a link in someone's inbox may be signed with. */
  forSentLinks(now: Date): Keyring[] {
    const recent = this.earlier.filter(
      ({ retiredAt }) => now.getTime() - retiredAt.getTime() < SENT_LINK_DAYS * 86_400_000,
    );
    return [this, ...recent.map(({ keyring }) => keyring)];
  }

  seal(purpose: string, text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', this.key(purpose), nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
  }

  unseal(purpose: string, sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', this.key(purpose), bytes.subarray(0, 12));
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString('utf8');
  }

  /** For our own rows, which a process may have sealed just as the key changed, and for links that never expire. */
  unsealWithAnyKey(purpose: string, sealed: string): string | undefined {
    for (const keyring of [this, ...this.earlier.map((each) => each.keyring)]) {
      try {
        return keyring.unseal(purpose, sealed);
      } catch {
        // Another of the keys may have sealed it.
      }
    }
    return undefined;
  }
}
