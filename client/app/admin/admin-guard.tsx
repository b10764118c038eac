import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Provider } from 'urql';
import { TwoFactorStep } from '#features/staff/admin/entrance/two-factor-step.tsx';
import { useAdminSessionQuery } from '#generated/admin-session.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { AdminContext, permissionsOf, type Admin } from '#shared/admin/admin.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ErrorState, LoadingScreen } from '#shared/ui/states.tsx';
import { adminRoutes } from './admin-routes.ts';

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
    const permissions = permissionsOf(session?.scopes ?? []);
    return session && { ...permissions, session, routes: adminRoutes.filter(({ scope }) => permissions.can(scope)) };
  }, [session]);
  if (admin) return <AdminContext value={admin}>{children}</AdminContext>;
  return error?.networkError ? <ErrorState error={error} onRetry={validate} /> : <Waiting />;
}

/** When a session runs out under an open page, the page and what was typed in it stay while the admin returns. */
export function AdminGuard({ children }: { children: ReactNode }): ReactNode {
  const t = useAdminTexts();
  const { stage, client } = useAdminAccess();
  const { sessionId, signOut } = useSession();
  const { pathname, search } = useLocation();
  const [enteredAs, setEnteredAs] = useState<string | null>();
  if (stage.name === 'admitted' && enteredAs !== sessionId) setEnteredAs(sessionId);
  const hadEntered = Boolean(sessionId) && enteredAs === sessionId;

  if (['signedOut', 'refused', 'enrolment'].includes(stage.name) || (stage.name === 'twoFactor' && !hadEntered)) {
    return <Navigate replace to={`/admin/login?next=${encodeURIComponent(pathname + search)}`} />;
  }
  if (!hadEntered) return <Waiting />;
  return (
    <>
      <Provider value={client}>
        <Validated hasEntered={stage.name === 'admitted'}>{children}</Validated>
      </Provider>
      {stage.name === 'twoFactor' && (
        <Dialog title={t('sessionEnded')} onClose={() => void signOut()}>
          <TwoFactorStep twoFactorToken={stage.twoFactorToken} />
        </Dialog>
      )}
    </>
  );
}
