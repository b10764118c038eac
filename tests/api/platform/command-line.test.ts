import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBinaries } from '#platform/database/cluster/binaries.ts';
import { clusterOwner } from '#platform/database/cluster/owner.ts';
import { freePort } from '#platform/http/free-port.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { serveOnLoopback } from '#scripts/stand-ins/loopback.ts';
import { Caller } from '../../support/caller.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { ADMIN_SESSION, ADMIN_START, CODE_SEND, LINK_SIGN_IN } from '../../support/sign-in.ts';
import { fileTeardown } from '../../support/site.ts';

const teardown = fileTeardown();
const cwd = scratchFolder(teardown);
const DATA_DIR = scratchFolder(teardown);
const PORT = String(await freePort());
const url = `http://127.0.0.1:${PORT}`;
const lockFile = join(DATA_DIR, 'postgres/postmaster.pid');
const USERS = '{ users { totalCount } }';

const command = (line, env = {}) =>
  launch(teardown, [...BUILT_COMMAND, ...line.split(' ')], { cwd, env: { DATA_DIR, PORT, ...env } });
const newToken = async () => (await command('token create --name Script --scope admin:users').finished).stdout;

async function serving() {
  const site = command('serve');
  await site.printed(/The site is running/);
  return site;
}

test('commands work with the site stopped and running, and the database stops with its last user', async () => {
  const whileStopped = await newToken();
  expect(whileStopped).toMatch(/^ff_[\w-]{43}\n$/);
  expect(existsSync(lockFile)).toBe(false);
  expect(statSync(join(DATA_DIR, 'secrets.json')).mode & 0o077).toBe(0);

  const site = await serving();
  const { stdout } = await command('admin create --email Boss@example.org').finished;
  const boss = new Caller(url);
  boss.token = (await boss.mutate(LINK_SIGN_IN, { token: /#token=(\S+)/.exec(stdout)[1] })).accessToken;
  boss.token = (await boss.mutate(ADMIN_START)).adminToken;
  expect((await boss.query(ADMIN_SESSION)).scopes).toContain('admin:*');
  for (const token of [whileStopped, await newToken()]) {
    expect(await new Caller(url, token.trim()).query(USERS)).toEqual({ totalCount: 1 });
  }

  await boss.mutate(CODE_SEND, { input: { phone: '5595550151' } });
  const code = await site.printed(/(?<=Text to \+15595550151 \(not sent.*\n.*)\d{6}/);
  const { status, stderr } = await site.stop('SIGINT');
  expect({ status, isCodeLogged: stderr.includes(code), isRunning: existsSync(lockFile) }).toEqual({
    status: 0,
    isCodeLogged: false,
    isRunning: false,
  });
});

test('kill -9 leaves no database running, and a power cut loses nothing', async () => {
  await (await serving()).stop('SIGKILL');
  await expect.poll(() => existsSync(lockFile), { timeout: 60_000 }).toBe(false);

  const site = await serving();
  const token = (await newToken()).trim();
  const keepers = readdirSync(join(DATA_DIR, 'postgres-holders'));
  const [postmaster] = readFileSync(lockFile, 'utf8').split('\n');
  for (const pid of [...keepers, postmaster]) process.kill(Number(pid), 'SIGKILL');
  await site.stop('SIGKILL');

  const again = await serving();
  expect(await new Caller(url, token).refusal(USERS)).toBeUndefined();
  await again.stop();
});

test('a version that is not installed comes from the fallback package', async () => {
  const dataDir = scratchFolder(teardown);
  chmodSync(dataDir, 0o711);
  const POSTGRES_BIN = findBinaries({ dataDir, owner: clusterOwner(), only: undefined, major: 17 });
  const create = (env) => command('token create --name N --scope admin:users', { DATA_DIR: dataDir, ...env }).finished;
  expect(await create({ POSTGRES_BIN })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(dataDir, 'postgres/PG_VERSION'), 'utf8')).toBe('17\n');
  expect(await create({})).toMatchObject({ status: 0, stderr: '' });
});

async function otherVersion() {
  const folder = scratchFolder(teardown);
  writeFileSync(join(folder, 'secrets.json'), readFileSync(join(DATA_DIR, 'secrets.json')));
  mkdirSync(join(folder, 'postgres'));
  writeFileSync(join(folder, 'postgres/PG_VERSION'), '99\n');
  return { DATA_DIR: folder };
}

test.each([
  [
    'a taken port',
    'serve',
    async () => ({ PORT: new URL(await serveOnLoopback(() => undefined, teardown)).port }),
    /^Port \d+ is already in use; .* set PORT/,
  ],
  ['a bad setting', 'serve', () => ({ SMTP_URL: 'mail' }), /^SMTP_URL must be like /],
  [
    'an unreachable database',
    'serve',
    async () => ({ DATABASE_URL: `postgres://a:b@127.0.0.1:${await freePort()}/c` }),
    /^The database at .* cannot be reached; start it/,
  ],
  ["another version's cluster", 'serve', otherVersion, /needs PostgreSQL 99; install that version/],
  [
    'an unknown scope',
    'token create --name N --scope people',
    () => ({}),
    /There is no scope “people”. Choose from admin:\*/,
  ],
])('%s gets one plain line', async (_, line, settings, message) => {
  const { status, stdout, stderr } = await command(line, await settings()).finished;
  expect(stderr).toMatch(message);
  expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({ status: 1, stdout: '', lines: 1 });
});

test('settings are read from .env, and --help needs none of them', async () => {
  writeFileSync(join(cwd, '.env'), 'PUBLIC_URL=nonsense\n');
  expect((await command('serve').finished).stderr).toMatch(/^PUBLIC_URL must be/);
  expect((await command('admin create --help').finished).stdout).toContain('--email <address>');
});
