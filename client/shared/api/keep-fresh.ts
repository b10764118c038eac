import { makeOperation, type Exchange, type Operation, type OperationResult } from 'urql';
import { map, pipe, tap } from 'wonka';

const FRESH_MS = 15_000;

/** The portal has a client of its own, and what it changes must reach the site's client too. */
const clientsInThisTab = new Set<() => void>();

/**
 * Any mutation may change any list, so it refetches the queries on screen and ages the rest.
 * A mutation that changes nothing on screen opts out with the context `{ refetch: false }`.
 */
export const keepFresh: Exchange = ({ client, forward }) => {
  const onScreen = new Map<number, Operation>();
  const fetchedAt = new Map<number, number>();
  const revalidating = (operation: Operation): Operation =>
    makeOperation('query', operation, { ...operation.context, requestPolicy: 'cache-and-network' });

  function track(operation: Operation): Operation {
    if (operation.kind === 'teardown') onScreen.delete(operation.key);
    if (operation.kind !== 'query') return operation;
    onScreen.set(operation.key, operation);
    const isFresh = Date.now() - (fetchedAt.get(operation.key) ?? 0) < FRESH_MS;
    if (isFresh || operation.context.requestPolicy !== 'cache-first') return operation;
    return revalidating(operation);
  }

  /** On arrival, not on asking: React drops a page's first request before it is answered, and asks again. */
  function noteAnswer({ operation: { kind, key, context }, stale }: OperationResult): void {
    if (kind === 'query' && !stale && context.requestPolicy !== 'cache-first') fetchedAt.set(key, Date.now());
  }

  function refetch(): void {
    fetchedAt.clear();
    for (const query of onScreen.values()) {
      client.reexecuteOperation(makeOperation('query', query, { ...query.context, requestPolicy: 'network-only' }));
    }
  }

  function afterResult({ operation }: OperationResult): void {
    if (operation.kind === 'mutation' && operation.context.refetch !== false)
      clientsInThisTab.forEach((each) => each());
  }

  // The server makes a client for each page, and keeps none.
  if (typeof document !== 'undefined') {
    clientsInThisTab.add(refetch);
    addEventListener('online', refetch);
  }
  return (operations) => pipe(forward(pipe(operations, map(track))), tap(noteAnswer), tap(afterResult));
};
