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
