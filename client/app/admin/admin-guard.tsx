import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Provider } from 'urql';
import { LoginStep } from '#features/staff/admin/entrance/login-pages.tsx';
import { useAdminSessionQuery } from '#generated/admin-session.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { AdminContext, permissionsOf, type Admin } from '#shared/admin/admin.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { DiscardDialog } from '#shared/forms/unsaved-warning.tsx';
import { requiredContext } from '#shared/required-context.ts';
import { hasUnsavedWork } from '#shared/routing/guarded-history.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ErrorState, LoadingScreen } from '#shared/ui/states.tsx';
import { adminRoutes } from './admin-routes.ts';

const [LeaveContext, useLeavePortal] = requiredContext<() => void>('portal');
export { useLeavePortal };

function Waiting(): ReactNode {
  const t = useAdminTexts();
  return (
    <main id="content">
      <PageMeta isUnlisted title={t('portal')} description={t('portal')} />
      <LoadingScreen />
    </main>
  );
}

/** The server validates the token, again at each page, so that a change of role shows at once. */
function Validated({ hasEntered, children }: { hasEntered: boolean; children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const [{ data, error }, validate] = useAdminSessionQuery({ pause: true });
  useEffect(() => {
    if (hasEntered) validate({ requestPolicy: 'network-only' });
  }, [hasEntered, pathname, validate]);
  const [session, setSession] = useState(data?.adminSession);
  if (data && data.adminSession !== session) setSession(data.adminSession);
  const admin = useMemo((): Admin | undefined => {
    const permissions = permissionsOf(session?.scopes ?? [], session?.readOnlyScopes);
    const { canAny, canChange } = permissions;
    const routes = adminRoutes.filter(({ scope, isForChanges }) =>
      isForChanges ? canChange(scope) : canAny([scope].flat()),
    );
    return session && { ...permissions, session, routes };
  }, [session]);
  if (admin) return <AdminContext value={admin}>{children}</AdminContext>;
  return error ? <ErrorState error={error} onRetry={validate} /> : <Waiting />;
}

function SignInAgain({ next, onLeave }: { next: string; onLeave: () => void }): ReactNode {
  const t = useAdminTexts();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <Dialog title={t('sessionEnded')} onClose={() => (hasUnsavedWork() ? setLeaving(true) : onLeave())}>
      {hasUnsavedWork() && <p className="mb-4">{t('sessionEndedHint')}</p>}
      <LoginStep next={next} />
      {isLeaving && <DiscardDialog onDiscard={onLeave} onStay={() => setLeaving(false)} />}
    </Dialog>
  );
}

/** When a session expires, the page stays mounted while the admin signs in again, so nothing typed is lost. */
export function AdminGuard({ children }: { children: ReactNode }): ReactNode {
  const { stage, client, accountId } = useAdminAccess();
  const { status, viewer, failure, signOut } = useSession();
  const { pathname, search } = useLocation();
  const isSignedIn = stage.name === 'signedIn';
  const [hadEntered, setEntered] = useState(false);
  if (isSignedIn && !hadEntered) setEntered(true);
  const [hasLeft, setLeft] = useState(false);

  const isStopped = !isSignedIn && (stage.name !== 'checking' || failure !== undefined);
  const isHeld = hadEntered && !hasLeft && (stage.name === 'twoFactor' || hasUnsavedWork());
  const next = pathname + search;
  if (isStopped && !isHeld) return <Navigate replace to={`/admin/login?next=${encodeURIComponent(next)}`} />;
  if (!hadEntered) return <Waiting />;
  // A deliberate sign-out unmounts the page, unless it fails.
  function leave(): void {
    setLeft(true);
    if (status === 'member') void signOut().then(setLeft);
  }
  return (
    <LeaveContext value={leave}>
      <div key={accountId} hidden={viewer?.id !== accountId}>
        <Provider value={client}>
          <Validated hasEntered={isSignedIn}>{children}</Validated>
        </Provider>
      </div>
      {isStopped && <SignInAgain next={next} onLeave={leave} />}
    </LeaveContext>
  );
}
