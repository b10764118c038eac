import { useAdminFundsQuery } from '#generated/admin-funds.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import type { Choice } from '#shared/forms/fields.tsx';

interface Funds {
  all: Choice<string>[];
  /** Those that take new gifts, and `kept` even if it is closed. */
  usable: (kept?: string) => Choice<string>[];
  /** Undefined until the funds have loaded. */
  defaultId: string | undefined;
}

export function useFunds(): Funds {
  const inLanguage = useInLanguage();
  const funds = useAdminFundsQuery()[0].data?.adminFunds ?? [];
  const choices = (list: typeof funds): Choice<string>[] =>
    list.map(({ id, name }) => ({ value: id, label: inLanguage(name) }));
  return {
    all: choices(funds),
    usable: (kept) => choices(funds.filter(({ id, status }) => status !== 'closed' || id === kept)),
    defaultId: funds.find(({ status }) => status === 'open')?.id,
  };
}
