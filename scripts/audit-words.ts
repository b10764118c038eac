// The audit log stores codes, which its page puts into words. The server gets a copy of those words, to search by them.
import { readdirSync, readFileSync } from 'node:fs';

export const AUDIT_WORDS_FILE = 'server/modules/staff/audit-words.json';

type Texts = Record<string, string>;

interface Locale {
  audit?: Texts;
  scope: Texts;
  log: { outcome: Texts; facts: Texts; readOnly: string; refused: string; noRoles: string; command: string };
}

function wordsIn(path: string): [code: string, words: string][] {
  const { audit = {}, scope, log } = JSON.parse(readFileSync(`client/features/${path}`, 'utf8')) as Locale;
  if (!path.startsWith('staff')) return Object.entries(audit);
  const { outcome, facts, readOnly, refused, noRoles, command } = log;
  return [
    ...Object.entries({ ...audit, ...outcome, ...facts, readOnly, refused, noRoles, command }),
    ...Object.entries(scope).map(([name, words]): [string, string] => [`admin:${name === 'all' ? '*' : name}`, words]),
  ];
}

export function printedAuditWords(): string {
  const files = readdirSync('client/features', { recursive: true, encoding: 'utf8' });
  const locales = files.filter((path) => /admin.locales.\w+\.json$/.test(path)).sort();
  const pairs = locales.flatMap(wordsIn);
  const codes = [...new Set(pairs.map(([code]) => code))].sort();
  const wordsOf = (code: string): string => pairs.flatMap(([each, words]) => (each === code ? words : [])).join(' / ');
  return `${JSON.stringify(Object.fromEntries(codes.map((code) => [code, wordsOf(code)])), null, 2)}\n`;
}
