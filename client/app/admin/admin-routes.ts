import type { AdminRoute } from '#shared/routing/routes.ts';

const features = import.meta.glob<AdminRoute[]>('../../features/*/admin/routes.ts', { eager: true, import: 'routes' });

export const adminRoutes: AdminRoute[] = Object.values(features)
  .flat()
  .sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
