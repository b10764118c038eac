import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { useAdmin } from './admin.ts';

/** The cards that other features add to a person's profile, for those who have their scope. */
export function Panels({ personId }: { personId: string }): ReactNode {
  return useAdmin().routes.map(({ path, PersonCard }) => (
    <ErrorBoundary key={path} level="section">
      <Suspense fallback={<Skeleton count={1} shape="h-40" />}>
        {PersonCard && <PersonCard personId={personId} />}
      </Suspense>
    </ErrorBoundary>
  ));
}

/** The cards that other features add to the dashboard. */
export function DashboardPanels(): ReactNode {
  return useAdmin().routes.map(({ path, DashboardCard }) => (
    <ErrorBoundary key={path} level="section">
      <Suspense>{DashboardCard && <DashboardCard />}</Suspense>
    </ErrorBoundary>
  ));
}
