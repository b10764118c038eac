import { useNavigate, useSearchParams } from 'react-router-dom';

type Changes = Record<string, string | null | undefined>;

/** While its year is being typed, a date field passes through 0002 and 0020. */
export const wholeDay = (typed: string | null): string | null =>
  typed && /^[12]\d{3}-\d\d-\d\d$/.test(typed) ? typed : null;

export interface ListParams {
  /** Spread into a connection's variables. */
  page: { search: string | null; after: string | null; before: string | null };
  get: (name: string) => string | null;
  /** The value if it is one of the choices; a hand-edited address gives undefined. */
  choice: <Value extends string>(name: string, choices: readonly Value[]) => Value | undefined;
  /** Any change returns to the first page, unless it names a page itself. */
  linkWith: (changes: Changes) => string;
  set: (changes: Changes) => void;
}

function changed(params: URLSearchParams, changes: Changes): string {
  const entries = Object.entries<Changes[string]>({
    ...Object.fromEntries(params),
    after: null,
    before: null,
    ...changes,
  });
  return `?${new URLSearchParams(entries.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString()}`;
}

/** A list's search, filters, sort and page live in the address, so they survive a reload and can be shared. */
export function useListParams(): ListParams {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  return {
    page: { search: params.get('search'), after: params.get('after'), before: params.get('before') },
    get: (name) => params.get(name),
    choice: (name, choices) => choices.find((choice) => choice === params.get(name)),
    linkWith: (changes) => changed(params, changes),
    // From the address itself, since the last change may not have been drawn yet.
    set: (changes) => void navigate(changed(new URLSearchParams(location.search), changes), { replace: true }),
  };
}
