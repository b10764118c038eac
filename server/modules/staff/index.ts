import type { Module } from '#platform/module.ts';
import { authenticateAdmin } from './actions/admin-session.ts';
import { authenticateIntegrator } from './actions/api-tokens.ts';
import { printSetupLink } from './actions/first-admin.ts';
import { staffCommands } from './commands.ts';
import { AdminSession } from './entities/admin-session.ts';
import { ApiToken } from './entities/api-token.ts';
import { AdminSessionResolver } from './graphql/admin-session.ts';
import { AdminSignInResolver } from './graphql/admin-sign-in.ts';
import { ApiTokenResolver } from './graphql/api-tokens.ts';
import { AuditResolver } from './graphql/audit.ts';
import { DepartureResolver } from './graphql/departure.ts';
import { TwoFactorResolver } from './graphql/two-factor.ts';
import { UserResolver } from './graphql/users.ts';

export const staff: Module = {
  entities: [AdminSession, ApiToken],
  resolvers: [
    AdminSignInResolver,
    AdminSessionResolver,
    TwoFactorResolver,
    UserResolver,
    ApiTokenResolver,
    AuditResolver,
    DepartureResolver,
  ],
  authenticate: async (ctx, token) => (await authenticateIntegrator(ctx, token)) ?? authenticateAdmin(ctx, token),
  commands: staffCommands,
  onServing: printSetupLink,
};
