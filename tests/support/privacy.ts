import { expect } from 'vitest';
import { fetchAs } from './ledger.ts';

/** A refusal counts as seeing nothing, and any other error as a mistake in this table. */
export async function answerTo(caller, document) {
  const { data, errors = [] } = await caller.request(document);
  expect(
    errors.filter(({ extensions }) => !['UNAUTHENTICATED', 'FORBIDDEN'].includes(extensions.code)),
    document,
  ).toEqual([]);
  if (data?.giftsExport) return (await fetchAs(caller, data.giftsExport.filePath)).text();
  return JSON.stringify(data ?? null, (key, value) => (key === 'base64' ? atob(value) : value));
}

export const countIn = (answer) => Number(/"totalCount":(\d+)/.exec(answer)?.[1] ?? 0);

/** Each way is a list of documents. `$id` and `$word` stand for the row's id and the word that only it holds. */
export const listWays = (fields, selection) => ({
  list: fields.map((field) => `{ ${field}(first: 100) { nodes { ${selection} } } }`.replace(')(', ', ')),
  count: fields.map((field) => `{ ${field} { totalCount } }`),
  search: fields.map((field) => `{ ${field}(search: "$word") { totalCount } }`.replace(')(', ', ')),
});

export const isRefused = ({ unread }) =>
  /UNAUTHENTICATED|FORBIDDEN|NOT_FOUND|NOT_KNOWN/.test(unread[0]?.errors?.[0].extensions.code);

export const OPEN_PAGES = ['/prayer', '/prayer/$id', '/community', '/community/groups', '/sitemap.xml'];
