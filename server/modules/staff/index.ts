import { StaffRole } from '#platform/access/roles.ts';
import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { authenticateAdmin } from './actions/admin-session.ts';
import { authenticateIntegrator } from './actions/api-tokens.ts';
import { printSetupLink } from './actions/first-admin.ts';
import { rewordRole } from './actions/roles.ts';
import { staffCommands } from './commands.ts';
import { AdminSession } from './entities/admin-session.ts';
import { ApiToken } from './entities/api-token.ts';
import { Invitation } from './entities/invitation.ts';
import { AdminSessionResolver } from './graphql/admin-session.ts';
import { AdminSignInResolver } from './graphql/admin-sign-in.ts';
import { ApiTokenResolver } from './graphql/api-tokens.ts';
import { AuditResolver } from './graphql/audit.ts';
import { DepartureResolver } from './graphql/departure.ts';
import { InvitationResolver } from './graphql/invitations.ts';
import { roleEdits, StaffRoleResolver, ViewerRolesResolver } from './graphql/roles.ts';
import { TwoFactorResolver } from './graphql/two-factor.ts';
import { UserResolver } from './graphql/users.ts';

export const staff: Module = {
  entities: [AdminSession, ApiToken, Invitation, StaffRole],
  resolvers: [
    AdminSignInResolver,
    AdminSessionResolver,
    TwoFactorResolver,
    UserResolver,
    InvitationResolver,
    StaffRoleResolver,
    roleEdits.resolver,
    ViewerRolesResolver,
    ApiTokenResolver,
    AuditResolver,
    DepartureResolver,
  ],
  translations: [
    translatedTable(StaffRole, {
      scope: 'admin:users',
      kind: { en: 'Role', es: 'Rol' },
      columns: { name: { en: 'Name', es: 'Nombre' } },
      name: ({ name }) => name,
      adminPath: ({ id }) => `/admin/users/roles?edit=${id}`,
      reword: rewordRole,
      catchUpOnly: ['name'],
    }),
  ],
  authenticate: async (ctx, token) => (await authenticateIntegrator(ctx, token)) ?? authenticateAdmin(ctx, token),
  commands: staffCommands,
  onServing: printSetupLink,
};
