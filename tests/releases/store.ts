// npm run release: stores what this version promises, for tests/contracts/compatibility.test.ts to hold later ones to.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { command, mediaOf } from '../support/backups.ts';
import { Caller } from '../support/caller.ts';
import { picture } from '../support/pictures.ts';
import { columnsOf, digestOf, migrationDigests, publicNames, RELEASES } from '../support/release.ts';
import { startDemoSite } from '../support/screens.ts';
import { fileTeardown } from '../support/site.ts';

/** Their answers do not depend on the day on which they are asked. */
const QUERIES = [
  '{ people(first: 8) { totalCount nodes { name email phone birthDate status household { name } } } }',
  '{ givingTotal gifts(first: 5) { totalCount nodes { givenOn cents method donor { name } lines { cents fund { name } } } } }',
  '{ adminPhotos(first: 2) { totalCount nodes { title { en es } image { url } } } }',
  '{ adminOrders(view: all, first: 3) { nodes { number totalCents taxCents } } }',
  '{ adminPrayers(view: all, first: 3) { totalCount nodes { audience body } } }',
];

const teardown = fileTeardown();
const site = await startDemoSite();

/** Keeps the backup small: only the names and bytes of its files matter here. */
async function shrinkMedia({ storage }) {
  const dot = Buffer.from(await (await picture('dot.webp', { width: 2, height: 2 })).arrayBuffer());
  const keys = [];
  for await (const key of storage.keys()) keys.push(key);
  for (const key of keys) await storage.write(key, Buffer.concat([dot, Buffer.from(key)]));
}

test('the release is stored', async () => {
  const folder = join(RELEASES, JSON.parse(readFileSync('package.json', 'utf8')).version);
  // Throws if the folder exists: a stored release is never rewritten.
  mkdirSync(folder);
  const run = (...args) => command(teardown, site.environment, ...args);
  await shrinkMedia(site.services);
  const token = (await run('token', 'create', '--name', 'Compatibility', '--scope', 'admin:*')).stdout.trim();
  const answers = [];
  for (const query of QUERIES) {
    const { data, errors } = await new Caller(site.url, token).request(query);
    expect(errors).toBeUndefined();
    answers.push({ query, data });
  }
  expect(await run('backup', join(folder, 'backup.tar'))).toMatchObject({ status: 0 });
  const { DATABASE_URL } = site.environment;
  const tables = {};
  for (const [table, columns] of await columnsOf(DATABASE_URL)) {
    const select = `SELECT ${columns} FROM "${table}"`;
    tables[table] = { select, digest: await digestOf(DATABASE_URL, select) };
  }
  const migrations = await migrationDigests();
  const facts = { names: publicNames(), migrations, token, answers, tables, media: await mediaOf(site) };
  writeFileSync(join(folder, 'release.json'), await format(JSON.stringify(facts), { parser: 'json', printWidth: 120 }));
  copyFileSync('schema.graphql', join(folder, 'schema.graphql'));
});
