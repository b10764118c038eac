import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { Skeleton } from '#shared/ui/states.tsx';
import { useAdmin } from './admin.ts';

/** The cards that other features add to a person's profile, for those who have their scope. */
export function Panels({ personId }: { personId: string }): ReactNode {
  const { routes, canChange } = useAdmin();
  return routes.map(({ path, scope, PersonCard }) => (
    <ErrorBoundary key={path} level="section">
      <Suspense fallback={<Skeleton count={1} shape="h-40" />}>
        <ReadOnly value={!canChange(scope)}>{PersonCard && <PersonCard personId={personId} />}</ReadOnly>
      </Suspense>
    </ErrorBoundary>
  ));
}

/** The cards that other features add to the dashboard. Each asks for work, so a read-only role gets none. */
export function DashboardPanels(): ReactNode {
  const { routes, canChange } = useAdmin();
  return routes.map(({ path, scope, DashboardCard }) => (
    <ErrorBoundary key={path} level="section">
      <Suspense>{DashboardCard && canChange(scope) && <DashboardCard />}</Suspense>
    </ErrorBoundary>
  ));
}
