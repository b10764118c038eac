// Fails when schema.graphql, client/generated or the audit log's words differ from what `npm run generate` writes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '@graphql-codegen/cli';
import { printedSchema } from '#server/app/schema.ts';
import codegen from '../codegen.ts';
import { AUDIT_WORDS_FILE, printedAuditWords } from './audit-words.ts';

const outputs = (await generate({ ...codegen, silent: true }, false)) as { filename: string; content: string }[];
const expected = new Map([
  ['schema.graphql', printedSchema()],
  [AUDIT_WORDS_FILE, printedAuditWords()],
]);
for (const { filename, content } of outputs) expected.set(filename, content);

const present = readdirSync('client/generated', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join('client/generated', name));

const stale = [...new Set([...expected.keys(), ...present])].filter(
  (file) => !existsSync(file) || readFileSync(file, 'utf8') !== expected.get(file),
);
if (stale.length > 0) {
  console.error(`Out of date; run "npm run generate", and delete what has no source:\n  ${stale.join('\n  ')}`);
  process.exitCode = 1;
}
