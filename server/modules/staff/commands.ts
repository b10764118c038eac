import type { Command } from 'commander';
import { SCOPES } from '#platform/access/actor.ts';
import type { RunCommand } from '#platform/module.ts';
import { createApiToken } from './actions/api-tokens.ts';
import { prepareInvitation } from './actions/invitations.ts';
import { resetTwoFactor, setDisabled } from './actions/users.ts';

export function staffCommands(program: Command, run: RunCommand): void {
  program
    .command('admin')
    .description('manage administrators')
    .command('create')
    .description('make an address a super admin, and print a one-time link that signs it in')
    .requiredOption('--email <address>', "the admin's email address")
    .option('--reset-two-factor', 'also remove the second factor, for a lost phone')
    .action((options: { email: string; resetTwoFactor?: boolean }) =>
      run('userInvite', async (ctx) => {
        const { user, link } = await prepareInvitation(
          ctx,
          { email: options.email, roles: ['admin'] },
          { isPrinted: true },
        );
        const as = (name: string): typeof ctx => ({ ...ctx, operation: { name, isAudited: false } });
        if (user.isDisabled) await setDisabled(as('userEnable'), user.id, false);
        if (options.resetTwoFactor) await resetTwoFactor(as('userTwoFactorReset'), user.id);
        ctx.print(`${user.email} is an admin. This link signs them in once, within 7 days:\n  ${link}`);
      }),
    );

  program
    .command('token')
    .description('manage API tokens')
    .command('create')
    .description('create an API token and print it, once')
    .requiredOption('--name <name>', 'what the token is for')
    .requiredOption('--scope <scopes...>', `one or more of ${SCOPES.join(', ')}`)
    .action(({ name, scope }: { name: string; scope: string[] }) =>
      run('apiTokenCreate', async (ctx) => {
        const scopes = scope.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean);
        ctx.print((await createApiToken(ctx, { name, scopes })).token);
      }),
    );
}
