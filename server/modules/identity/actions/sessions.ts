import { Not } from 'typeorm';
import { GUEST, type Actor } from '#platform/access/actor.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { prime } from '#platform/database/loaders.ts';
import { commonErrors } from '#platform/errors.ts';
import { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { rememberDevice, signInProof } from '../known-devices.ts';
import { officialName } from '../names.ts';
import { accountsInSession, ownAccount } from '../queries/accounts.ts';
import { accountIsKnown } from '../queries/known-accounts.ts';
import { SESSION_IS_SHARED } from '../queries/sharing.ts';
import { readToken, signToken } from '../signed-tokens.ts';
import { owesSecondFactor, type Proofs } from '../two-factor.ts';
import { requireFreshFactor } from './proofs.ts';
import { rememberSharers } from './sharing.ts';

const ACCESS_SECONDS = 15 * 60;
const IDLE_SECONDS = 90 * 24 * 60 * 60;
/** Tabs that refresh together present the same token. */
const REUSE_GRACE_MS = 60_000;
const REFRESH_COOKIE = 'ff_refresh';
/** Holds no secret. It tells the page to try a refresh when its storage is empty. */
const HINT_COOKIE = 'ff_signed_in';

export interface SignedIn {
  accessToken: string;
  sessionId: string;
  /** The token opens nothing until `secondFactorVerify` has accepted a code or a passkey. */
  requiresTwoFactor: boolean;
}

function writeCookies({ requestInfo, config }: Context, refreshToken: string | null): void {
  const maxAge = refreshToken ? IDLE_SECONDS : 0;
  const common = { maxAge, sameSite: 'lax', secure: config.publicUrl.startsWith('https:') } as const;
  requestInfo.setCookie(REFRESH_COOKIE, refreshToken ?? '', { ...common, httpOnly: true, path: '/graphql' });
  requestInfo.setCookie(HINT_COOKIE, refreshToken ? '1' : '', { ...common, path: '/' });
}

function issueTokens(ctx: Context, account: Account, session: Session): SignedIn {
  const { id: sid, generation } = session;
  writeCookies(ctx, signToken(ctx, 'refresh', { sid, generation }));
  const accessToken = signToken(ctx, 'member', { sid, generation }, ACCESS_SECONDS);
  return { sessionId: sid, accessToken, requiresTwoFactor: owesSecondFactor(account, session) };
}

function freshTimes(now: Date): Pick<Session, 'refreshedAt' | 'expiresAt'> {
  return { refreshedAt: now, expiresAt: new Date(now.getTime() + IDLE_SECONDS * 1000) };
}

export async function openSession(
  ctx: Context,
  account: Account,
  proof: 'password' | 'passkey' | Pick<Session, 'address'>,
): Promise<SignedIn> {
  if (account.isDisabled) throw identityErrors.ACCOUNT_DISABLED();
  const session = await ctx.db.save(Session, {
    ...freshTimes(ctx.now),
    accountId: account.id,
    createdAt: ctx.now,
    ...(typeof proof === 'object' && { address: proof.address, addressProvedAt: ctx.now }),
    passkeyProvedAt: proof === 'passkey' ? ctx.now : null,
    userAgent: ctx.requestInfo.userAgent.slice(0, 400),
  });
  await ctx.db.update(Account, { id: account.id }, { lastSignInAt: ctx.now });
  await rememberSharers(ctx, account.id);
  rememberDevice(ctx, signInProof(account));
  return issueTokens(ctx, account, session);
}

/** Reusing an old token is harmless if another tab has just rotated it, or if its replacement never arrived. */
function isHarmlessReuse(session: Session, generation: number, now: Date): boolean {
  const isRecent = now.getTime() - session.refreshedAt.getTime() < REUSE_GRACE_MS;
  return isRecent || (generation === session.generation - 1 && session.usedGeneration < session.generation);
}

async function rotate(tx: Context, id: string, generation: number): Promise<Session | undefined> {
  const session = await tx.db.findOne(Session, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!session || session.expiresAt <= tx.now) return undefined;
  if (generation === session.generation) {
    return tx.db.save(Session, { ...session, ...freshTimes(tx.now), generation: generation + 1 });
  }
  if (isHarmlessReuse(session, generation, tx.now)) return session;
  await tx.db.delete(Session, { id });
  return undefined;
}

export async function refreshSession(ctx: Context): Promise<SignedIn> {
  const claims = readToken(ctx, 'refresh', ctx.requestInfo.cookies[REFRESH_COOKIE] ?? '');
  const session = claims && (await inTransaction(ctx, (tx) => rotate(tx, claims.sid, claims.generation ?? 0)));
  if (session) return issueTokens(ctx, await ctx.db.findOneByOrFail(Account, { id: session.accountId }), session);
  writeCookies(ctx, null);
  throw identityErrors.SESSION_ENDED();
}

/** Works from the cookie too, so that a device whose access token has run out can still sign out. */
export async function signOut(ctx: Context): Promise<void> {
  const fromCookie = readToken(ctx, 'refresh', ctx.requestInfo.cookies[REFRESH_COOKIE] ?? '')?.sid;
  for (const id of [ctx.actor.sessionId, fromCookie]) if (id) await ctx.db.delete(Session, { id });
  writeCookies(ctx, null);
}

export async function signOutDevice(ctx: Context, id: string): Promise<void> {
  if (id !== ctx.actor.sessionId) await requireFreshFactor(ctx, await ownAccount(ctx));
  const { affected } = await ctx.db.delete(Session, { id, accountId: signedInAs(ctx).accountId });
  if (!affected) throw commonErrors.NOT_FOUND();
}

export async function signOutOtherDevices(ctx: Context): Promise<void> {
  const { accountId, sessionId } = signedInAs(ctx);
  await requireFreshFactor(ctx, await ownAccount(ctx));
  await ctx.db.delete(Session, { accountId, id: Not(sessionId) });
}

export async function authenticateMember(ctx: Context, token: string): Promise<Actor | undefined> {
  const claims = readToken(ctx, 'member', token);
  if (!claims) return undefined;
  const { sid, generation = 0 } = claims;
  const {
    entities: [account],
    raw: [standing],
  } = await accountsInSession(ctx)
    .addSelect('session.used_generation', 'usedGeneration')
    .addSelect('session.code_proved_at', 'codeProvedAt')
    .addSelect('session.passkey_proved_at', 'passkeyProvedAt')
    .addSelect(accountIsKnown('account'), 'isKnown')
    .addSelect(SESSION_IS_SHARED, 'isShared')
    .andWhere('session.id = :sid', { sid })
    .getRawAndEntities<Proofs & { usedGeneration: number; isKnown: boolean; isShared: boolean }>();
  if (!account || !standing) return undefined;
  prime(ctx, account);
  const { usedGeneration, isKnown, isShared } = standing;
  if (generation > usedGeneration) await ctx.db.update(Session, { id: sid }, { usedGeneration: generation });
  const member: Actor = {
    kind: 'member',
    name: officialName(account),
    scopes: [],
    accountId: account.id,
    sessionId: sid,
    isKnown,
    isShared,
  };
  return owesSecondFactor(account, standing) ? { ...GUEST, unproved: member } : member;
}
