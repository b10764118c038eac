import type { Module } from '#platform/module.ts';
import { WelcomeCode } from './entities/welcome-code.ts';
import { ApprovalResolver, OwnApprovalResolver } from './graphql/approvals.ts';
import { WelcomeCodeResolver } from './graphql/welcome-code.ts';

export { approvePerson, vouchFor } from './actions/approve.ts';
export { AccountApprovalType } from './graphql/approvals.ts';
export { countWaitingAccounts } from './queries/accounts.ts';

export const approvals: Module = {
  entities: [WelcomeCode],
  resolvers: [ApprovalResolver, OwnApprovalResolver, WelcomeCodeResolver],
};
