import { makeOperation, type Exchange, type Operation, type OperationResult } from 'urql';
import { map, pipe } from 'wonka';
import { isTemporary } from './idempotency.ts';

/**
 * After a temporary failure of a refetch, returns the previous data with the error, so nothing unmounts and no typing
 * is lost.
 */
export const keepShown: Exchange = ({ forward }) => {
  const shown = new Map<number, unknown>();
  const watched = new Set<number>();

  function track(operation: Operation): Operation {
    const { kind, key, context } = operation;
    if (kind === 'teardown') {
      watched.delete(key);
      // A hook that refetches unsubscribes for a moment.
      setTimeout(() => watched.has(key) || shown.delete(key));
    }
    if (kind !== 'query') return operation;
    watched.add(key);
    return makeOperation(kind, operation, { ...context, isShown: shown.has(key) });
  }

  function patch(result: OperationResult): OperationResult {
    const { kind, key } = result.operation;
    if (kind !== 'query') return result;
    if (isTemporary(result.error)) return shown.has(key) ? { ...result, data: shown.get(key) } : result;
    if (result.data) shown.set(key, result.data);
    else shown.delete(key);
    return result;
  }

  return (operations) => pipe(forward(pipe(operations, map(track))), map(patch));
};
