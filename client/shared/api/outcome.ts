import { useCallback } from 'react';
import type { CombinedError } from 'urql';
import { useCommonTexts } from '#shared/texts.ts';

export interface Problem {
  code: string;
  field: string | null;
  message: string;
}

/** What a mutation of one root field answers. */
export type MutationData = Record<string, { userErrors: Problem[] }>;

export interface MutationAnswer<Data> {
  data?: Data;
  error?: CombinedError;
}

export type PayloadOf<Data> = Data[keyof Data];

export type Outcome<Data> =
  { payload: PayloadOf<Data>; problems?: undefined } | { payload?: undefined; problems: Problem[] };

export function useErrorMessage(
  fallback: 'wentWrong' | 'errorOccurred' = 'wentWrong',
): (error: CombinedError | undefined) => string {
  const t = useCommonTexts();
  return useCallback(
    (error) =>
      error?.graphQLErrors[0]?.message || t(error?.networkError && !error.response ? 'noConnection' : fallback),
    [t, fallback],
  );
}

/** Reduces the three ways that a mutation can fail to one list of problems, in the reader's language. */
export function useOutcome(): <Data extends MutationData>(answer: MutationAnswer<Data>) => Outcome<Data> {
  const messageOf = useErrorMessage();
  return useCallback(
    <Data extends MutationData>({ data, error }: MutationAnswer<Data>): Outcome<Data> => {
      const [payload] = Object.values(data ?? {}) as PayloadOf<Data>[];
      if (!payload) return { problems: [{ code: 'FAILED', field: null, message: messageOf(error) }] };
      return payload.userErrors.length > 0 ? { problems: payload.userErrors } : { payload };
    },
    [messageOf],
  );
}
