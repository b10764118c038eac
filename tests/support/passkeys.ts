import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { mutation } from './caller.ts';

export const PASSKEY_BEGIN = mutation('passkeyAddBegin', { currentPassword: 'String' }, 'options');
export const PASSKEY_ADD = mutation('passkeyAdd', { response: 'JSONObject!', name: 'String' }, 'recoveryCodes');
export const PASSKEY_REMOVE = mutation('passkeyRemove', { id: 'ID!' });
export const PASSKEY_RENAME = mutation('passkeyRename', { id: 'ID!', name: 'String!' });
export const PASSKEY_SIGN_IN = mutation('passkeySignIn', { response: 'JSONObject!' }, 'accessToken');
export const CHALLENGE = mutation('passkeyChallengeCreate', {}, 'options');

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');
const [PRESENT, VERIFIED, HAS_CREDENTIAL] = [0x01, 0x04, 0x40];

/** A device that holds one passkey, for tests of the API. Each call takes changes to what it would honestly say. */
export class Authenticator {
  id = randomBytes(16);
  keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  counter = 0;

  constructor(origin) {
    this.origin = origin;
  }

  #signed(type, challenge, flags, { origin = this.origin, domain = new URL(this.origin).hostname, isVerified = true }) {
    const tail = Buffer.from([flags | PRESENT | (isVerified ? VERIFIED : 0), 0, 0, 0, (this.counter += 1)]);
    return { client: JSON.stringify({ type, challenge, origin }), data: Buffer.concat([sha256(domain), tail]) };
  }

  #credential(client, response) {
    const id = text(this.id);
    return { id, rawId: id, type: 'public-key', response: { clientDataJSON: text(client), ...response } };
  }

  create({ challenge }, changes = {}) {
    const { client, data } = this.#signed('webauthn.create', challenge, HAS_CREDENTIAL, changes);
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' });
    const key = new Map([
      [1, 2],
      [3, -7],
      [-1, 1],
    ])
      .set(-2, Buffer.from(x, 'base64url'))
      .set(-3, Buffer.from(y, 'base64url'));
    const authData = Buffer.concat([data, Buffer.alloc(16), Buffer.from([0, 16]), this.id, isoCBOR.encode(key)]);
    const attestation = new Map(Object.entries({ fmt: 'none', attStmt: new Map(), authData }));
    return this.#credential(client, { attestationObject: text(isoCBOR.encode(attestation)), transports: ['internal'] });
  }

  async add(caller, name?) {
    const { options } = await caller.mutate(PASSKEY_BEGIN);
    return caller.mutate(PASSKEY_ADD, { response: this.create(options), name });
  }

  /** Asks the site for a challenge, and signs it. */
  async answer(caller, changes = {}) {
    const { challenge } = changes.challenge ? changes : (await caller.mutate(CHALLENGE)).options;
    const { client, data } = this.#signed('webauthn.get', challenge, 0, changes);
    const signature = sign('sha256', Buffer.concat([data, sha256(client)]), this.keys.privateKey);
    return this.#credential(client, { authenticatorData: text(data), signature: text(signature) });
  }

  async signIn(guest) {
    const { accessToken } = await guest.mutate(PASSKEY_SIGN_IN, { response: await this.answer(guest) });
    return guest.with({ token: accessToken });
  }
}

export const passkeysOf = async (caller) => (await caller.query('{ viewer { passkeys { id name } } }')).passkeys;

/** Gives a page Chromium's own virtual device, whose owner passes every check until `setVerified(false)`. */
export async function virtualAuthenticator(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const { authenticatorId } = await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return {
    setVerified: (isUserVerified) => devTools.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified }),
  };
}
