import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { cpSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { hashSync } from '@node-rs/argon2';
import { runOnce } from 'graphile-worker';
import pg from 'pg';
import { afterAll, expect, inject } from 'vitest';
import { Account, protectPassword } from '#modules/identity';
import { readConfig } from '#platform/config.ts';
import { systemContext } from '#platform/context.ts';
import { freePort } from '#platform/http/free-port.ts';
import { Teardown } from '#platform/teardown.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { startStandIns } from '#scripts/stand-ins/index.ts';
import { serve } from '#server/app/serve.ts';
import { workerOptions } from '#server/app/worker.ts';
import { Caller, mutation } from './caller.ts';
import { BIBLE_SETTINGS } from './ebible.ts';
import { ADMIN_START, ADMIN_VERIFY, enrolApp } from './sign-in.ts';
import { runningSites } from './topics.ts';

export const PASSWORD = 'correct horse battery';

/** Settings for a site that takes no online payments. */
export const WITHOUT_STRIPE = { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' };

const storedPassword = protectPassword({ password: PASSWORD }, 12);

/** A hash carries its own cost, so this one is checked at once. */
const QUICK_HASH = hashSync(PASSWORD, { memoryCost: 8, timeCost: 1 });

async function onCluster(statement) {
  const client = new pg.Client(inject('template').clusterUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for a private copy of the migrated and seeded database and its files. */
export async function copyOfTemplate(teardown) {
  const { clusterUrl, dataDir } = inject('template');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onCluster(`CREATE DATABASE ${name} TEMPLATE template STRATEGY file_copy`);
  teardown.add(() => onCluster(`DROP DATABASE ${name} WITH (FORCE)`));
  const DATA_DIR = scratchFolder(teardown);
  cpSync(dataDir, DATA_DIR, { recursive: true });
  return { DATA_DIR, DATABASE_URL: clusterUrl.replace(/postgres$/, name) };
}

/** Closes after the file's tests. Call it at the top of the file. */
export function fileTeardown() {
  const teardown = new Teardown();
  afterAll(() => teardown.run());
  return teardown;
}

/**
 * The real site on its own database, with stand-ins for the vendors.
 * Jobs wait for `runJobs`, unless `runsJobs` is set, as browser tests want.
 */
export async function startSite({ settings = {}, runsJobs = false, teardown = fileTeardown() } = {}) {
  const standIns = await startStandIns(teardown);
  const environment = {
    ...standIns.settings,
    ...BIBLE_SETTINGS,
    ...(settings.DATABASE_URL ? {} : await copyOfTemplate(teardown)),
    PORT: String(await freePort()),
    TRUST_PROXY: '1',
    LOG_LEVEL: 'error',
    NIGHTLY_BACKUPS: '0',
    ...settings,
  };
  const printed = [];
  const config = readConfig(environment);
  const services = await serve(config, teardown, { runsJobs, print: (text) => printed.push(text) });
  const url = `http://127.0.0.1:${config.port}`;
  standIns.twilio.connect(url, config.publicUrl);
  standIns.stripe.connect(url);
  const ctx = () => systemContext(services, 'test');
  runningSites.set(url, ctx);
  teardown.add(() => runningSites.delete(url));

  async function runJobs() {
    if (runsJobs) return;
    const events = new EventEmitter();
    const created = once(events, 'pool:create');
    await runOnce({ ...workerOptions(services), events });
    // The queue records a job's outcome without waiting, so a retry could otherwise find it still locked.
    const held = ['SELECT 1 FROM graphile_worker.jobs WHERE locked_by = $1', [(await created)[0].workerPool.id]];
    while ((await services.dataSource.query(...held)).length > 0) await setImmediate();
  }

  /** Waits for a message to the address that has not been read yet, and returns the newest. */
  const alreadyRead = new WeakSet();
  async function take(messages, to) {
    await runJobs();
    const unread = () => messages.filter((message) => message.to === to && !alreadyRead.has(message));
    await expect.poll(() => unread().length, { timeout: 30_000, message: `a message to ${to}` }).toBeGreaterThan(0);
    const message = unread().at(-1);
    unread().forEach((each) => alreadyRead.add(each));
    const words = message.text ?? message.body;
    const link = /https?:\/\/\S+/.exec(words)?.[0];
    return { ...message, link, token: link?.split('#token=')[1], code: /(?<=^|\s)\d{6}\b/.exec(words)?.[0] };
  }

  /** An account with PASSWORD. `role` is a staff role, 'member', or 'stranger', whom the church does not know. */
  async function addAccount(role, details = {}) {
    return services.dataSource.manager.save(Account, {
      ...(await storedPassword),
      email: `${role}-${randomUUID().slice(0, 8)}@example.org`,
      fullName: `Test ${role}`,
      roles: ['member', 'stranger'].includes(role) ? [] : [role],
      approval: role === 'member' ? 'approved' : null,
      language: 'en',
      tourCompletionDate: new Date(),
      ...details,
    });
  }

  /** Where a second factor is required, the first sign-in enrols an app and later ones use its recovery codes. */
  const recoveryCodes = new Map();
  async function adminTokenOf(caller) {
    const { adminToken, twoFactorToken, requiresEnrolment } = await caller.mutate(ADMIN_START);
    if (requiresEnrolment) {
      const enrolled = await enrolApp(caller);
      recoveryCodes.set(caller.account.id, enrolled.recoveryCodes);
      return enrolled.adminToken;
    }
    const code = twoFactorToken && recoveryCodes.get(caller.account.id)?.pop();
    return code ? (await caller.mutate(ADMIN_VERIFY, { twoFactorToken, code })).adminToken : adminToken;
  }

  /** Through the API: staff get their admin token, a member their own. */
  async function signIn(email) {
    const account = await services.dataSource.manager.findOneByOrFail(Account, { email });
    const caller = Object.assign(new Caller(url), { account });
    const withPassword = mutation('passwordSignIn', { input: 'CredentialsInput!' }, 'accessToken');
    const { accessToken } = await caller.mutate(withPassword, { input: { email, password: PASSWORD } });
    Object.assign(caller, { token: accessToken, memberToken: accessToken });
    if (account.roles.length > 0) caller.token = await adminTokenOf(caller);
    return caller;
  }

  return {
    ...standIns,
    url,
    environment,
    services,
    printed,
    runJobs,
    addAccount,
    signIn,
    /** A new account, signed in. */
    as: async (role, details?) => signIn((await addAccount(role, { passwordHash: QUICK_HASH, ...details })).email),
    guest: () => new Caller(url),
    ctx,
    sql: (statement, parameters?) => services.dataSource.query(statement, parameters),
    emailTo: (address) => take(standIns.smtp.emails, address),
    textTo: (phone) => take(standIns.twilio.texts, phone),
  };
}
