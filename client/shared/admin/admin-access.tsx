import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { useClient, type Client } from 'urql';
import { AdminSessionStartDocument, type AdminSessionStartMutation } from '#generated/admin-session.ts';
import { createApiClient, type Credentials } from '#shared/api/client.ts';
import { useOutcome, type Problem } from '#shared/api/outcome.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { requiredContext } from '#shared/required-context.ts';
import { useSession } from '#shared/session/session.tsx';
import { readStored, store } from '#shared/storage.ts';

interface AdminAccessAnswer {
  accessToken?: string | null;
  adminToken: string | null;
  twoFactorToken?: string | null;
  requiresEnrolment?: boolean | null;
}

type Stage =
  | { name: 'checking' | 'signedOut' | 'enrolment' | 'signedIn' }
  /** `accessToken` belongs to a member sign-in that waits for the same second factor. */
  | { name: 'twoFactor'; twoFactorToken: string; accessToken?: string | null }
  | { name: 'refused'; problem: Problem };

interface AdminAccess {
  stage: Stage;
  /** Carries the admin token. */
  client: Client;
  /** The account that was last signed in, which may since have lost its session. */
  accountId: string | undefined;
  /** Takes the answer of any step of signing in. */
  proceed: (answer: AdminAccessAnswer) => void;
  startOver: () => void;
}

const [AdminAccessContext, useAdminAccess] = requiredContext<AdminAccess>('admission');
export { useAdminAccess };

const storedToken = (): string | null => /^[\w.-]+$/.exec(readStored('adminToken') ?? '')?.[0] ?? null;

/** A signed-in member with no admin token, or with one that the server refuses, gets an automatic attempt. */
export function AdminAccessProvider({ children }: { children: ReactNode }): ReactNode {
  const { language } = useLanguage();
  const { status, sessionId, viewer, signIn } = useSession();
  const memberClient = useClient();
  const outcomeOf = useOutcome();
  // The last answer of the sign-in flow. Null starts a new attempt.
  const [step, setStep] = useState<Stage | null>(null);
  const [stepSession, setStepSession] = useState(sessionId);
  const [, noteTokenChange] = useState({});
  if (stepSession !== sessionId) {
    setStepSession(sessionId);
    if (stepSession) setStep(null);
  }

  const actions = useMemo(() => {
    function startOver(): void {
      store('adminToken', null);
      setStep(null);
      noteTokenChange({});
    }
    function proceed({ accessToken, adminToken, twoFactorToken, requiresEnrolment }: AdminAccessAnswer): void {
      if (accessToken && !twoFactorToken) signIn(accessToken);
      store('adminToken', adminToken);
      if (twoFactorToken) setStep({ name: 'twoFactor', twoFactorToken, accessToken });
      else setStep(requiresEnrolment ? { name: 'enrolment' } : null);
      noteTokenChange({});
    }
    return { startOver, proceed };
  }, [signIn]);

  const waiting: Stage = step ?? { name: storedToken() ? 'signedIn' : 'checking' };
  const isUnfinished = step?.name === 'twoFactor' && Boolean(step.accessToken);
  const stage: Stage =
    status === 'member' || isUnfinished ? waiting : { name: status === 'loading' ? 'checking' : 'signedOut' };
  const isSignedIn = stage.name === 'signedIn';
  const [signedIn, setSignedIn] = useState<{ sessionId: typeof sessionId; accountId?: string }>();
  if (isSignedIn && signedIn?.sessionId !== sessionId) setSignedIn({ sessionId, accountId: viewer?.id });
  const accountId = signedIn?.accountId;

  // A request that the server refused waits until the same account is back in, and is then sent again.
  const [returns] = useState(() => new EventTarget());
  useEffect(() => {
    if (isSignedIn && storedToken()) returns.dispatchEvent(new Event(String(accountId)));
  });

  const client = useMemo(() => {
    const credentials: Credentials = {
      token: storedToken,
      isDue: () => false,
      renew() {
        store('adminToken', null);
        noteTokenChange({});
        return new Promise((resolve) => returns.addEventListener(String(signedIn?.accountId), resolve, { once: true }));
      },
    };
    return createApiClient(language, credentials);
  }, [language, signedIn, returns]);

  // A link's landing page may still be asking for the password that the attempt would need.
  const isOnLandingPage = useMatch('/admin/auth/callback') !== null;
  const needsAttempt = status === 'member' && stage.name === 'checking' && !isOnLandingPage;

  useEffect(() => {
    if (!needsAttempt) return;
    const attempt = memberClient
      .mutation<AdminSessionStartMutation>(AdminSessionStartDocument, {}, { refetch: false })
      .subscribe((answer) => {
        const { payload, problems } = outcomeOf(answer);
        if (payload) actions.proceed(payload);
        else if (problems[0]) setStep({ name: 'refused', problem: problems[0] });
      });
    return () => attempt.unsubscribe();
  }, [needsAttempt, memberClient, outcomeOf, actions]);

  return <AdminAccessContext value={{ stage, client, accountId, ...actions }}>{children}</AdminAccessContext>;
}
