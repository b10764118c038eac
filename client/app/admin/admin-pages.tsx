import { Lock, MapPinOff } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useRoutes } from 'react-router-dom';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { LoadingPage } from '#shared/ui/states.tsx';
import { adminRoutes } from './admin-routes.ts';

const pages = adminRoutes.map((route) => ({ route, Page: lazy(route.load) }));

function DeadEnd({ reason }: { reason: 'notFound' | 'forbidden' }): ReactNode {
  const t = useAdminTexts();
  const Icon = reason === 'forbidden' ? Lock : MapPinOff;
  return (
    <AdminPage title={t(`${reason}.title`)} description={t(`${reason}.description`)}>
      <div className="card grid justify-items-center gap-5 py-12">
        <Icon className="text-clay size-10" strokeWidth={1.5} />
        <ButtonLink to="/admin">{t('toDashboard')}</ButtonLink>
      </div>
    </AdminPage>
  );
}

export function AdminPages(): ReactNode {
  const { routes, canChange } = useAdmin();
  return useRoutes([
    ...pages.map(({ route, Page }) => ({
      path: route.path,
      element: routes.includes(route) ? (
        <ReadOnly key={route.path} value={!route.isOwnSignIn && !canChange(route.scope)}>
          <Suspense fallback={<LoadingPage />}>
            <Page />
          </Suspense>
        </ReadOnly>
      ) : (
        <DeadEnd reason="forbidden" />
      ),
    })),
    { path: '*', element: <DeadEnd reason="notFound" /> },
  ]);
}
