import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { eachInTurns } from './pace.ts';
import type { Row, Sheet } from './sheet.ts';

/** For keeping a file between its upload and its import: a line of JSON for each sheet's name and each row. */
export async function packSheets(sheets: Sheet[]): Promise<Buffer> {
  const lines: string[] = [];
  const entries = sheets.flatMap(({ name, rows }) => [name, ...rows]);
  await eachInTurns(entries, (entry) => void lines.push(JSON.stringify(entry)));
  return promisify(gzip)(lines.join('\n'));
}

export async function unpackSheets(packed: Buffer): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  await eachInTurns((await promisify(gunzip)(packed)).toString().split('\n'), (line) => {
    const entry = JSON.parse(line) as string | Row;
    if (typeof entry === 'string') sheets.push({ name: entry, rows: [] });
    else sheets.at(-1)?.rows.push(entry);
  });
  return sheets;
}
