import { makeResult, type Exchange, type OperationResult, type SSRData } from 'urql';
import { fromPromise, fromValue, mergeMap, pipe } from 'wonka';
import { listCopies, preferring, readCopy, type PageCopy } from './page-copies.ts';

export async function parseCopy(copy: PageCopy): Promise<Document> {
  return new DOMParser().parseFromString((await (await readCopy(copy))?.text()) ?? '', 'text/html');
}

/** The query results that a page was rendered with. */
export function stateOf(page: Document): SSRData {
  return JSON.parse(page.getElementById('page-state')?.textContent ?? '{}') as SSRData;
}

async function savedAnswer(failed: OperationResult, language: string): Promise<OperationResult> {
  const { operation } = failed;
  for (const copy of preferring(language, await listCopies())) {
    const data = stateOf(await parseCopy(copy))[operation.key]?.data;
    if (data) return makeResult(operation, { data: JSON.parse(data) as Record<string, unknown> });
  }
  return failed;
}

/** When the site cannot be reached, answers a query that has nothing to show yet from a saved page that asked the same, as a guest. */
export function savedAnswers(language: string): Exchange {
  return ({ forward }) =>
    (operations) =>
      pipe(
        forward(operations),
        mergeMap((result) =>
          result.operation.kind === 'query' && !result.operation.context.isShown && result.error?.networkError
            ? fromPromise(savedAnswer(result, language).catch(() => result))
            : fromValue(result),
        ),
      );
}
