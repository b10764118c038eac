import { createHash } from 'node:crypto';
import type { FormattedExecutionResult } from 'graphql';
import type { Context } from '#platform/context.ts';
import { FileUpload, streamOf } from '#platform/files/upload.ts';
import { Claim, claimKey, idempotencyErrors } from './keys.ts';
import { markingFirstWrite } from './watch-writes.ts';

/** Guests share one space of keys, so theirs must be too long to meet by chance. */
const KEY_LENGTH = { guest: 16, others: 1, max: 255 };

/** How long an answer can be replayed. Shorter for one that sets a cookie, since it could be used to sign in. */
const ANSWER_MINUTES = { integrator: 24 * 60, person: 60, withCookies: 10 };

export interface KeyedRequest {
  key: string;
  query: string;
  operationName: string | null;
  variables: Record<string, unknown>;
}

interface StoredAnswer {
  result: FormattedExecutionResult;
  cookies: Parameters<Context['requestInfo']['setCookie']>[];
}

/** An earlier copy's answer, or else permission to run: then call `finish` before answering. */
export type Turn =
  { earlier: FormattedExecutionResult } | { finish: (result: FormattedExecutionResult) => Promise<void> };

const withSortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

async function hashOf({ query, operationName, variables }: KeyedRequest): Promise<string> {
  const values = Object.entries(variables).map(async ([name, value]): Promise<[string, unknown]> => {
    if (!(value instanceof FileUpload)) return [name, value];
    const content = createHash('sha256');
    for await (const chunk of streamOf(value)) content.update(chunk as Buffer);
    return [name, [value.name, content.digest('hex')]];
  });
  const whole = [query, operationName, Object.fromEntries(await Promise.all(values))];
  return createHash('sha256').update(JSON.stringify(whole, withSortedKeys)).digest('hex');
}

/**
 * The purpose that an answer is encrypted for, so that it decrypts only with the caller's key, session and rights. A
 * guest's cookies are included, since one may have authorised the request.
 */
function sealFor({ actor, requestInfo }: Context, key: string): string {
  const { kind, sessionId, apiToken, scopes, isKnown } = actor;
  const holder = kind === 'guest' ? requestInfo.cookies : (sessionId ?? apiToken?.id);
  return JSON.stringify(['answer', key, kind, holder, [...scopes].sort(), isKnown], withSortedKeys);
}

function replay(ctx: Context, seal: string, sealed: string | null): FormattedExecutionResult {
  const json = sealed && ctx.keyring.unsealWithAnyKey(seal, sealed);
  if (!json) throw idempotencyErrors.ALREADY_RECEIVED();
  const { result, cookies } = JSON.parse(json) as StoredAnswer;
  for (const cookie of cookies) ctx.requestInfo.setCookie(...cookie);
  return result;
}

/** Lets only one copy of a mutation write. It changes `ctx`, which must be the one that the resolvers get. */
export async function runOnce(ctx: Context, request: KeyedRequest): Promise<Turn> {
  const { actor, keyring, requestInfo } = ctx;
  const { key } = request;
  const [min, max] = [KEY_LENGTH[actor.kind === 'guest' ? 'guest' : 'others'], KEY_LENGTH.max];
  if (key.length < min || key.length > max) throw idempotencyErrors.IDEMPOTENCY_KEY_INVALID(undefined, { min, max });

  // By account and not by session, so that signing in again between two copies doubles nothing.
  const id = keyring.fingerprint('idempotency-key', `${actor.apiToken?.id ?? actor.accountId ?? 'guest'} ${key}`);
  const seal = sealFor(ctx, key);
  // With the key mixed in, a password in the request cannot be guessed from the digest.
  const claim = await claimKey(ctx, id, keyring.fingerprint('idempotency-request', key + (await hashOf(request))));
  if (!(claim instanceof Claim)) return { earlier: replay(ctx, seal, claim) };

  ctx.db = markingFirstWrite(ctx.db, (tx) => claim.markWritten(tx));
  const cookies: StoredAnswer['cookies'] = [];
  const { setCookie } = requestInfo;
  requestInfo.setCookie = (...cookie) => {
    cookies.push(cookie);
    setCookie(...cookie);
  };
  return {
    async finish(result) {
      // Unexpected errors are not stored, so that a retry learns that something was written instead of replaying the
      // error.
      const isFault = result.errors?.some(({ extensions }) => extensions?.code === 'INTERNAL_SERVER_ERROR');
      const minutes = ANSWER_MINUTES[cookies.length > 0 ? 'withCookies' : actor.apiToken ? 'integrator' : 'person'];
      const sealed = keyring.seal(seal, JSON.stringify({ result, cookies } satisfies StoredAnswer));
      await claim
        .finish(isFault ? undefined : { sealed, expiresAt: new Date(ctx.now.getTime() + minutes * 60_000) })
        .catch((err: unknown) => ctx.log.warn({ err }, 'An answer was not kept'));
    },
  };
}
