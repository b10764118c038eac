import { useClient, type CombinedError } from 'urql';
import { DonorSearchDocument, type DonorSearchQuery } from '#generated/donors.ts';

export interface NamedDonor {
  id: string;
  name: string;
}

/** What is in a donor field: some typing, and the person once one is chosen. */
export interface DonorChoice {
  typed: string;
  id: string | null;
}

export const choiceOf = (donor?: NamedDonor | null): DonorChoice => ({
  typed: donor?.name ?? '',
  id: donor?.id ?? null,
});

export const donorPath = ({ id }: Pick<NamedDonor, 'id'>): string => `/admin/giving/donors/${id}`;

/** The match, when the typed text fits exactly one person and so needs no choosing. */
export function onlyMatch(matches: NamedDonor[], typed: string): NamedDonor | undefined {
  const exact = matches.filter(({ name }) => name.localeCompare(typed.trim(), 'en', { sensitivity: 'base' }) === 0);
  const [only, other] = exact.length > 0 ? exact : matches;
  return other ? undefined : only;
}

/** Looks up text that was submitted before its search came back. Null: no donor. Undefined: no single match. */
export function useDonorLookup(): (choice: DonorChoice) => Promise<{ id?: string | null; error?: CombinedError }> {
  const client = useClient();
  return async ({ typed, id }) => {
    if (id || !typed.trim()) return { id };
    const { data, error } = await client.query<DonorSearchQuery>(
      DonorSearchDocument,
      { search: typed },
      { requestPolicy: 'network-only' },
    );
    return { id: onlyMatch(data?.donorSearch ?? [], typed)?.id, error };
  };
}
