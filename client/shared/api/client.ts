import { authExchange } from '@urql/exchange-auth';
import { cacheExchange, createClient, fetchExchange, type Client, type CombinedError, type Exchange } from 'urql';
import type { Language } from '#shared/i18n/language.ts';
import { savedAnswers } from '#shared/offline/saved-answers.ts';
import { idempotency } from './idempotency.ts';
import { keepFresh } from './keep-fresh.ts';
import { keepShown } from './keep-shown.ts';

export interface Credentials {
  token: () => string | null;
  isDue: () => boolean;
  /** Called when the token is due, or the server has refused it. */
  renew: () => Promise<unknown>;
}

export interface Caller {
  language: Language;
  credentials: Credentials;
}

/** Each client's language and credentials, which its subscription stream also needs. */
export const callers = new WeakMap<Client, Caller>();

function isRefusal(error: CombinedError | undefined, code: 'UNAUTHENTICATED' | 'FORBIDDEN'): boolean {
  return error?.graphQLErrors.some(({ extensions }) => extensions.code === code) ?? false;
}

function withCredentials({ token, isDue, renew }: Credentials): Exchange {
  return authExchange((tools) =>
    Promise.resolve({
      addAuthToOperation: (operation) =>
        token() ? tools.appendHeaders(operation, { authorization: `Bearer ${token()}` }) : operation,
      willAuthError: isDue,
      didAuthError: (error) => isRefusal(error, 'UNAUTHENTICATED'),
      refreshAuth: async () => void (await renew()),
    }),
  );
}

/** The cache ignores headers, so each language and each sign-in gets a client of its own. */
export function createApiClient(language: Language, credentials: Credentials, fromServer?: Exchange): Client {
  const client = createClient({
    url: `/graphql?lng=${language}`,
    preferGetMethod: false,
    exchanges: [
      idempotency,
      keepFresh,
      keepShown,
      cacheExchange,
      ...(fromServer ? [fromServer] : []),
      savedAnswers(language),
      withCredentials(credentials),
      fetchExchange,
    ],
  });
  callers.set(client, { language, credentials });
  return client;
}
