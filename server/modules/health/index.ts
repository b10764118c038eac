import { Fault } from '#platform/logging/faults.ts';
import type { Module } from '#platform/module.ts';
import { HealthResolver } from './graphql/health.ts';
import { healthzRoute } from './routes.ts';

export { queueDepth } from './actions/jobs.ts';

export const health: Module = {
  entities: [Fault],
  resolvers: [HealthResolver],
  routes: healthzRoute,
  routeCosts: { '/healthz': 0 },
};
