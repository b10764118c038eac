import { useMemo, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createApiClient } from '#shared/api/client.ts';
import { useLanguage } from '#shared/i18n/language.ts';

/** Gives its children a client with the token that awaits a second factor, before that becomes the page's token. */
export function UnfinishedSignIn({ token, children }: { token: string; children: ReactNode }): ReactNode {
  const { language } = useLanguage();
  const client = useMemo(
    () => createApiClient(language, { token: () => token, isDue: () => false, renew: () => Promise.resolve() }),
    [language, token],
  );
  return <Provider value={client}>{children}</Provider>;
}
