import { useMemo, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createApiClient } from '#shared/api/client.ts';
import { useLanguage } from '#shared/i18n/language.ts';

/** Sends its children's requests with a token that still owes a second factor, and so is not yet the page's own. */
export function UnfinishedSignIn({ token, children }: { token: string; children: ReactNode }): ReactNode {
  const { language } = useLanguage();
  const client = useMemo(
    () => createApiClient(language, { token: () => token, isDue: () => false, renew: () => Promise.resolve() }),
    [language, token],
  );
  return <Provider value={client}>{children}</Provider>;
}
