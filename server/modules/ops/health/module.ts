import { Fault } from '../../../platform/faults.ts';
import type { Module } from '../../../platform/module.ts';
import { healthzRoute } from './healthz.ts';
import { HealthResolver } from './resolver.ts';

export const health: Module = { entities: [Fault], resolvers: [HealthResolver], routes: healthzRoute };
