import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { getDirective } from '@graphql-tools/utils';
import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';

/** Each code with its wording. Read from the source, since some files keep their errors to themselves. */
const errorCodes = readdirSync('server', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) => [...readFileSync(`server/${path}`, 'utf8').matchAll(/= defineErrors\((\{.*?\n\})\);/gs)])
  .flatMap(([, literal]) => Object.entries(runInNewContext(`(${literal})`)));

const locales = import.meta.glob('../../client/**/locales/*.json', { eager: true, import: 'default' });

function flatten(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** A name or a single word may be the same in both languages; a sentence may not. */
function faultOf(en, es) {
  if (!en?.trim() || !es?.trim()) return 'missing';
  if (String(placeholders(en)) !== String(placeholders(es))) return 'placeholders differ';
  if (en === es && /[a-z]{3,} [a-z]{3,}/.test(en.replace(/\{+\w+\}+/g, ''))) return 'not translated';
  if (/\p{L}\?(\s|$)/u.test(es) && !es.includes('¿')) return 'lacks ¿';
  return /\p{L}!(\s|$)/u.test(es) && !es.includes('¡') ? 'lacks ¡' : undefined;
}

const faultsOf = (pairs) => pairs.flatMap(([key, { en, es }]) => (faultOf(en, es) ? `${key}: ${faultOf(en, es)}` : []));

test.each([...new Set(Object.keys(locales).map((path) => path.replace(/\w+\.json$/, '')))])(
  '%s has every text in both languages',
  (folder) => {
    const [en, es] = ['en', 'es'].map((language) => new Map(flatten(locales[`${folder}${language}.json`])));
    const keys = [...new Set([...en.keys(), ...es.keys()])];
    expect(faultsOf(keys.map((key) => [key, { en: en.get(key), es: es.get(key) }]))).toEqual([]);
  },
);

test('every error code has both languages', () => {
  expect(new Map(errorCodes).has('INVALID_CREDENTIALS')).toBe(true);
  expect(faultsOf(errorCodes)).toEqual([]);
});

test('no error code is defined twice', () => {
  expect(errorCodes.map(([code]) => code).filter((code, index, all) => all.indexOf(code) !== index)).toEqual([]);
});

test('the audit log has words for every admin mutation', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  const labelled = Object.values(locales).flatMap(({ audit = {} }) => Object.keys(audit));
  const audited = Object.values(schema.getMutationType().getFields()).filter((field) =>
    getDirective(schema, field, 'scope'),
  );
  expect(audited.map(({ name }) => name).filter((name) => !labelled.includes(name))).toEqual([]);
});
