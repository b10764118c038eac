import {
  makeOperation,
  stringifyDocument,
  type CombinedError,
  type Exchange,
  type Operation,
  type OperationResult,
} from 'urql';
import { map, pipe, tap } from 'wonka';
import { newRequestKey } from './request-key.ts';

type OpenForm = { current: boolean };

interface Unanswered {
  key: string;
  variables: Operation['variables'];
  query: Operation['query'];
  isOnItsWay: boolean;
  form: OpenForm | undefined;
}

/**
 * Requests with an unknown outcome, by content. Shared by the tab's clients, so a retry in another language keeps its
 * key.
 */
const unanswered = new Map<string, Unanswered>();

let sendingForm: OpenForm | undefined;
let hasClickSent = false;

/** While the form stays open, sending its values again is a retry, whatever else was done meanwhile. */
export function sendFromForm<Result>(isOpen: OpenForm, send: () => Result): Result {
  sendingForm = isOpen;
  try {
    return send();
  } finally {
    sendingForm = undefined;
  }
}

/** The failure says nothing about the request itself, so the same one may well succeed later. */
export function isTemporary(error: CombinedError | undefined): boolean {
  const codes = /^(INTERNAL_SERVER_ERROR|STILL_RUNNING|READING_PAUSED|UNAUTHENTICATED)$/;
  return Boolean(
    error?.networkError ?? error?.graphQLErrors.some(({ extensions }) => codes.test(String(extensions.code))),
  );
}

/**
 * Identifies a request by its content. Omits the version, which the first try may have raised, and compares files by
 * their details.
 */
function requestContent({ query, variables }: Operation): string {
  return JSON.stringify([stringifyDocument(query), { ...variables, version: undefined }], (_, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

function withKey(operation: Operation): Operation {
  if (operation.kind !== 'mutation') return operation;
  const { query, variables, context } = operation;
  const asked = requestContent(operation);
  const earlier = unanswered.get(asked) ?? { key: newRequestKey(), variables, query };
  const request: Unanswered = { ...earlier, isOnItsWay: true, form: sendingForm };
  unanswered.set(asked, request);
  hasClickSent = true;
  const fetchOptions = { headers: { 'idempotency-key': request.key } };
  return makeOperation(
    'mutation',
    { ...operation, variables: request.variables },
    { ...context, fetchOptions, request },
  );
}

function noteOutcome({ operation: { context }, error }: OperationResult): void {
  const request = context.request as Unanswered | undefined;
  if (!request) return;
  request.isOnItsWay = false;
  if (isTemporary(error)) return;
  for (const [asked, { key, isOnItsWay, form, query }] of unanswered) {
    // A later change may have undone a lost one, as leaving undoes joining, so repeating that one needs a new key.
    const mayBeUndone = query === request.query || (context.refetch !== false && !form?.current);
    if (key === request.key || (mayBeUndone && !isOnItsWay)) unanswered.delete(asked);
  }
}

/** Gives each mutation an `Idempotency-Key`, and the same one again for as long as its outcome is unknown. */
export const idempotency: Exchange =
  ({ forward }) =>
  (operations) =>
    pipe(forward(pipe(operations, map(withKey))), tap(noteOutcome));

/** After a quick answer, the second half of a double tap would land on what came next: tomorrow's tick, or Undo. */
function ignoreDoubleTap(event: MouseEvent): void {
  if (event.detail === 2 && hasClickSent) {
    event.preventDefault();
    event.stopPropagation();
  }
  hasClickSent = false;
}

if (typeof document !== 'undefined') addEventListener('click', ignoreDoubleTap, true);
