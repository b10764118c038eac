import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import express from 'express';
import { SETTING_NAMES } from '#platform/config.ts';
import { modules } from '#server/app/modules.ts';
import { CHANGING, query } from './backups.ts';
import { PATTERNS } from './screens.ts';

export const RELEASES = 'tests/releases';

function commandLines(command, path) {
  const flags = command.options.map(({ long, mandatory }) => `${path} ${long}${mandatory ? ' (required)' : ''}`);
  const required = command.registeredArguments.filter((each) => each.required).map(() => ' ARGUMENT');
  const below = command.commands.flatMap((each) => commandLines(each, `${path} ${each.name()}`));
  return [path + required.join(''), ...flags, ...below];
}

/** The names outside the schema that a program, a bookmark or an old email can rely on. */
export function publicNames() {
  const program = new Command();
  const router = express.Router();
  for (const { commands, routes } of modules) {
    commands?.(program, () => undefined);
    routes?.(router);
  }
  return {
    pages: PATTERNS.filter((pattern) => !pattern.endsWith('no-such-page')).sort(),
    addresses: router.stack.map(({ route }) => `${route.stack[0].method.toUpperCase()} ${route.path}`).sort(),
    commands: commandLines(program, 'first-faith').sort(),
    settings: SETTING_NAMES.toSorted(),
    scripts: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts).sort(),
  };
}

/** A digest of each migration's SQL, which never changes once it is released. */
export async function migrationDigests() {
  const digests = {};
  for (const file of readdirSync('server/migrations')) {
    const { statements } = await import(/* @vite-ignore */ `../../server/migrations/${file}`);
    digests[file] = createHash('sha256').update(statements.join(';')).digest('hex').slice(0, 16);
  }
  return digests;
}

/** Each table's stored columns. A backup or a restore itself changes the tables that are left out. */
export async function columnsOf(databaseUrl) {
  const rows = await query(
    databaseUrl,
    `SELECT table_name, string_agg(quote_ident(column_name), ', ' ORDER BY column_name) AS columns
     FROM information_schema.columns WHERE table_schema = 'public' AND is_generated = 'NEVER'
     GROUP BY table_name ORDER BY table_name`,
  );
  return rows.map(({ table_name, columns }) => [table_name, columns]).filter(([table]) => !CHANGING.includes(table));
}

/** The number of rows that a SELECT gives, and a digest of them. */
export async function digestOf(databaseUrl, select) {
  const [{ digest }] = await query(
    `${databaseUrl}?options=-cTimeZone%3DUTC`,
    `SELECT count(*) || ' ' || left(coalesce(md5(string_agg(t::text, '' ORDER BY t::text COLLATE "C")), ''), 16) AS digest
     FROM (${select}) t`,
  );
  return digest;
}
