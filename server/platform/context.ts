import { randomUUID } from 'node:crypto';
import type { SerializeOptions } from 'cookie';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { DataSource, EntityManager } from 'typeorm';
import { SYSTEM, type Actor } from '#platform/access/actor.ts';
import type { Keyring } from '#platform/access/keyring.ts';
import type { ReadingBudget } from '#platform/access/reading-budget.ts';
import type { PublicCache } from '#platform/http/public-cache.ts';
import type { PubSub } from '#platform/jobs/pub-sub.ts';
import type { Mailer } from '#platform/providers/mailer.ts';
import type { Storage } from '#platform/providers/storage.ts';
import type { Texter } from '#platform/providers/texter.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Config } from './config.ts';
import { refusal } from './errors.ts';

/** What lasts as long as the process. `module.ts` adds `modules`. */
export interface Services {
  config: Config;
  dataSource: DataSource;
  sidePool: pg.Pool;
  keyring: Keyring;
  log: Logger;
  storage: Storage;
  /** Undefined when the provider is not configured. */
  mailer: Mailer | undefined;
  texter: Texter | undefined;
  publicCache: PublicCache;
  readingBudget: ReadingBudget;
  pubSub: PubSub;
  /** Writes for the person at the terminal, apart from the log. */
  print: (text: string) => void;
}

interface RequestInfo {
  id: string;
  ip: string;
  userAgent: string;
  cookies: Record<string, string | undefined>;
  setCookie: (name: string, value: string, options: SerializeOptions) => void;
  /** Turns false once the answer depends on anything that the guest cache must not hold. */
  isCacheable: boolean;
}

export interface Context extends Services {
  db: EntityManager;
  actor: Actor;
  language: Language;
  now: Date;
  requestInfo: RequestInfo;
  loaders: Map<unknown, unknown>;
  /** The mutation or command under way, as the audit log names it. */
  operation: { name: string; isAudited: boolean };
}

export function systemContext(services: Services, operationName: string): Context {
  return {
    ...services,
    db: services.dataSource.manager,
    actor: SYSTEM,
    language: 'en',
    now: new Date(),
    requestInfo: {
      id: randomUUID(),
      ip: '',
      userAgent: '',
      cookies: {},
      setCookie: () => undefined,
      isCacheable: true,
    },
    loaders: new Map(),
    operation: { name: operationName, isAudited: false },
  };
}

/** The operation's name until a mutation gives it its own. */
export const REQUEST = 'request';

/** True in a request outside any mutation or transaction, where earlier reads may be reused. */
export const isReadOnly = ({ operation, db }: Context): boolean => operation.name === REQUEST && !db.queryRunner;

/** Joins the caller's transaction if there is one. Never call a vendor inside. */
export function inTransaction<Result>(ctx: Context, work: (tx: Context) => Promise<Result>): Promise<Result> {
  if (ctx.db.queryRunner?.isTransactionActive) return work(ctx);
  return ctx.db.transaction((db) => work({ ...ctx, db, loaders: new Map() }));
}

/** Until the transaction ends, others who lock the same name wait. */
export async function advisoryLock(tx: Context, name: string): Promise<void> {
  await tx.db.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
}

export function signedInAs({ actor, language }: Context): { accountId: string; sessionId: string } {
  const { kind, accountId, sessionId } = actor;
  if (accountId && sessionId) return { accountId, sessionId };
  throw refusal(kind === 'guest' ? 'UNAUTHENTICATED' : 'FORBIDDEN', language);
}
