// npm run migration -- 0300-library: writes what the entities have and the earlier migrations lack.
import { writeFileSync } from 'node:fs';
import { Teardown } from '#platform/teardown.ts';
import { missingStatements } from './schema-drift.ts';
import { scratchCluster } from './scratch-cluster.ts';

function asSource(statement: string): string {
  const readable = statement
    .replace(/^(CREATE TABLE \S+ \()(.*)\)$/, (_, start: string, columns: string) => {
      return `${start}\n    ${columns.replace(/, (?="\w+" [a-zA-Z]|CONSTRAINT)/g, ',\n    ')}\n  )`;
    })
    .replace(/ ON (DELETE|UPDATE) NO ACTION/g, '')
    .replace(/ (FOREIGN KEY)/, '\n    $1');
  return `  \`${readable.trim().replace(/[\\`]|\$\{/g, '\\$&')}\`,\n`;
}

const name = process.argv[2] ?? '';
if (!/^\d{4}-[a-z-]+$/.test(name)) throw new Error('Name the migration like 0300-library');

const teardown = new Teardown();
try {
  const statements = await missingStatements(await scratchCluster(teardown));
  if (statements.length === 0) throw new Error('The migrations already match the entities');
  const source = `export const statements: string[] = [\n${statements.map(asSource).join('')}];\n`;
  writeFileSync(`server/migrations/${name}.ts`, source, { flag: 'wx' });
} finally {
  await teardown.run();
}
