import type { Context } from '#platform/context.ts';
import type { Order, PrintoutKind } from '../order.ts';
import type { Plan, Planner } from '../plan.ts';
import { annualReport } from './annual-report.ts';
import { callList } from './call-list.ts';
import { certificates } from './certificates.ts';
import { directory } from './directory.ts';
import { labels } from './labels.ts';
import { register } from './register.ts';

const PLANNERS: Record<PrintoutKind, Planner> = { labels, directory, callList, certificates, register, annualReport };

export const planOf = (ctx: Context, order: Order): Promise<Plan> =>
  PLANNERS[order.kind]({ ...ctx, language: order.language ?? ctx.language }, order);
