import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleEmail } from '../../scripts/demo/accounts.ts';
import { command, emptyInstall, mediaOf } from '../support/backups.ts';
import { breakingChanges } from '../support/breaking-changes.ts';
import { Caller } from '../support/caller.ts';
import { digestOf, migrationDigests, publicNames, RELEASES } from '../support/release.ts';
import { fileTeardown, startSite } from '../support/site.ts';

/** Where a later migration moved a released table's data: the SELECT that still gives its rows as they were. */
const MOVED = {};

const teardown = fileTeardown();
const schema = readFileSync('schema.graphql', 'utf8');
const versions = readdirSync(RELEASES).filter((name) => /^\d/.test(name));

test('the present version is among the stored releases', () => {
  expect(versions).toContain(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('a lost field, another default and narrower access each count as a break', () => {
  const changed = schema
    .replace(/^ {2}imageUrl: /m, '  pictureUrl: ')
    .replace('limit: Int = 8', 'limit: Int = 9')
    .replace('funds: [Fund!]! @public', 'funds: [Fund!]! @signedIn');
  expect(breakingChanges(schema, changed)).toEqual([
    expect.stringContaining('.imageUrl was removed'),
    expect.stringMatching(/gallery.*limit.*from 8 to 9/),
    'Query.funds now needs signedIn.',
  ]);
});

describe.each(versions)('release %s', (version) => {
  const stored = (name) => join(RELEASES, version, name);
  const { names, migrations, token, answers, tables, media } = JSON.parse(readFileSync(stored('release.json'), 'utf8'));

  test('a program written against its schema still works', () => {
    expect(breakingChanges(readFileSync(stored('schema.graphql'), 'utf8'), schema)).toEqual([]);
  });

  test('its pages, addresses, commands, flags, settings and scripts remain, and no new flag is required', () => {
    const present = publicNames();
    for (const kind of Object.keys(names)) expect(present[kind]).toEqual(expect.arrayContaining(names[kind]));
    const isOfOldCommand = (line) => names.commands.some((old) => old.startsWith(line.split(' --')[0]));
    const required = present.commands.filter((line) => line.endsWith('(required)') && isOfOldCommand(line));
    expect(names.commands).toEqual(expect.arrayContaining(required));
  });

  test('its migrations are unchanged', async () => {
    expect(await migrationDigests()).toMatchObject(migrations);
  });

  test('its backup restores with every row and file, and its token and passwords still open it', async () => {
    const settings = await emptyInstall(teardown);
    expect(await command(teardown, settings, 'restore', stored('backup.tar'))).toMatchObject({ status: 0, stderr: '' });
    for (const [table, { select, digest }] of Object.entries(tables))
      expect(await digestOf(settings.DATABASE_URL, MOVED[table] ?? select), table).toBe(digest);

    const site = await startSite({ teardown, settings });
    expect(await mediaOf(site)).toMatchObject(media);
    for (const { query, data } of answers) expect(await new Caller(site.url, token).request(query)).toEqual({ data });
    const member = await site.signIn(sampleEmail('member'));
    expect(await member.query('{ viewer { email } }')).toEqual({ email: sampleEmail('member') });
  });
});
