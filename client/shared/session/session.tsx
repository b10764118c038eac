import { startTransition, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Provider, type Client, type CombinedError, type UseQueryExecute } from 'urql';
import {
  useLanguageSaveMutation,
  useSessionEndMutation,
  useViewerQuery,
  type ViewerQuery,
} from '#generated/session.ts';
import { createApiClient } from '#shared/api/client.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useLanguage, type Language } from '#shared/i18n/language.ts';
import { requiredContext } from '#shared/required-context.ts';
import { readStored, store } from '#shared/storage.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import {
  currentSessionId,
  memberCredentials,
  onSessionChange,
  restoreSession,
  setAccessToken,
  signOutHooks,
} from './member-token.ts';

export type Viewer = ViewerQuery['viewer'];

interface Session {
  status: 'loading' | 'signedOut' | 'guest' | 'member';
  viewer: Viewer | undefined;
  /** There is a session, but the viewer query failed. The status stays `loading` meanwhile. */
  failure: Lookup['failure'];
  /** Changes with each sign-in. */
  sessionId: string | null | undefined;
  signIn: (accessToken: string) => void;
  /** Asks first if it would erase a note that the server has not got. Resolves to whether it signed out. */
  signOut: () => Promise<boolean>;
  continueAsGuest: () => void;
  /** For a member, it also becomes the language of their emails and texts. */
  chooseLanguage: (language: Language) => void;
}

const [SessionContext, useSession] = requiredContext<Session>('session');
export { useSession };

interface Lookup {
  sessionId: string;
  viewer?: Viewer;
  failure?: { error: CombinedError; onRetry: UseQueryExecute };
}

/** Keyed by session, so that one member's details are never shown for the next. */
function ViewerLookup({ sessionId, onAnswer }: { sessionId: string; onAnswer: (lookup: Lookup) => void }): ReactNode {
  const [{ data, error }, retry] = useViewerQuery();
  const [viewer, setViewer] = useState(data?.viewer);
  if (data && data.viewer !== viewer) setViewer(data.viewer);
  useEffect(() => {
    if (viewer) onAnswer({ sessionId, viewer });
  }, [viewer, sessionId, onAnswer]);
  useEffect(() => {
    if (error && !viewer) onAnswer({ sessionId, failure: { error, onRetry: retry } });
  }, [viewer, error, retry, sessionId, onAnswer]);
  useEffect(() => {
    if (error) console.warn('Failed to load the profile and its tour status', error);
  }, [error]);
  return null;
}

function SessionState({ sessionId, children }: Pick<Session, 'sessionId'> & { children: ReactNode }): ReactNode {
  const { setLanguage } = useLanguage();
  const t = useCommonTexts();
  const act = useAction();
  const [, endSession] = useSessionEndMutation();
  const [, saveLanguage] = useLanguageSaveMutation();
  const [lookup, setLookup] = useState<Lookup>();
  const [isGuest, setGuest] = useState(() => readStored('guest') === 'true');
  const [question, setQuestion] = useState<ReactNode>();

  const session = useMemo((): Session => {
    const { viewer, failure } = lookup && lookup.sessionId === sessionId ? lookup : ({} as Partial<Lookup>);
    function markGuest(value: boolean): void {
      store('guest', value ? 'true' : null);
      setGuest(value);
    }
    return {
      status: viewer ? 'member' : sessionId !== null ? 'loading' : isGuest ? 'guest' : 'signedOut',
      viewer,
      failure,
      sessionId,
      continueAsGuest: () => markGuest(true),
      signIn(accessToken) {
        markGuest(false);
        setAccessToken(accessToken);
      },
      async signOut() {
        await Promise.all([...signOutHooks].map((hook) => hook()));
        if (readStored('unsentEntries')) {
          const code = await import('./unsent-notes-dialog.tsx').catch(() => undefined);
          if (!code) showToast({ title: t('noConnection'), tone: 'destructive' });
          const isSure =
            code && (await new Promise((answer) => setQuestion(<code.UnsentNotesDialog onAnswer={answer} />)));
          setQuestion(null);
          if (!isSure) return false;
        }
        // Until the server has ended it, the cookie would sign the next visitor back in.
        if (!(await act(endSession({}, { refetch: false })))) return false;
        markGuest(false);
        setAccessToken(null);
        return true;
      },
      chooseLanguage(language) {
        // Saved first, so that the pages fetched in the new language already show the choice.
        if (viewer) void saveLanguage({ language }).then(() => setLanguage(language));
        else setLanguage(language);
      },
    };
  }, [sessionId, lookup, isGuest, act, endSession, saveLanguage, setLanguage, t]);

  return (
    <SessionContext value={session}>
      {sessionId && <ViewerLookup key={sessionId} sessionId={sessionId} onAnswer={setLookup} />}
      {children}
      {question}
    </SessionContext>
  );
}

export interface FirstClient {
  /** Holds the results that the page was rendered with, as a guest. */
  client: Client;
  language: Language;
}

export function SessionProvider({ first, children }: { first: FirstClient; children: ReactNode }): ReactNode {
  const { language } = useLanguage();
  const [{ sessionId, isUntouched }, setState] = useState<Pick<Session, 'sessionId'> & { isUntouched: boolean }>({
    sessionId: undefined,
    isUntouched: true,
  });
  useEffect(() => {
    function update(): void {
      const id = currentSessionId();
      setState((before) => ({ sessionId: id, isUntouched: before.isUntouched && id === null }));
    }
    // An urgent update would throw away the server's HTML of any part whose code is still on its way.
    void restoreSession().then(() => startTransition(update));
    return onSessionChange(update);
  }, []);
  const holder = isUntouched ? 'first' : sessionId;
  const client = useMemo(
    () =>
      holder === 'first' && language === first.language ? first.client : createApiClient(language, memberCredentials),
    [holder, language, first],
  );
  return (
    <Provider value={client}>
      <SessionState sessionId={sessionId}>{children}</SessionState>
    </Provider>
  );
}
