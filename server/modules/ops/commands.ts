import type { Command } from 'commander';
import { SENT_LINK_DAYS } from '#platform/access/keyring.ts';
import type { RunCommand } from '#platform/module.ts';
import { rotateMasterKey } from './actions/rotate-key.ts';

const EFFECTS = `
Ended at once:
  Every sign-in, with unused sign-in links, codes and invitations; the set-up link;
  links to private files and exports; links to a fish fry's counter; and links that
  manage a recurring gift, whose page offers to email a new one.
Working for ${SENT_LINK_DAYS} more days:
  Links already sent for an RSVP, an order, a class, a gift's outcome or a calendar entry.
Unchanged:
  Passwords, passkeys, two-factor, recovery codes, API tokens, queued messages
  and unsubscribe links.

Earlier backups hold the old key, and restoring one brings it back, so make a new backup.
If a backup was stolen, staff should also replace their passwords and authenticator apps.`;

export function keyCommands(program: Command, run: RunCommand): void {
  program
    .command('key')
    .description('manage the master key')
    .command('rotate')
    .description('replace the master key and sign everyone out; the site may be running')
    .addHelpText('after', EFFECTS)
    .action(() =>
      run('masterKeyRotate', async (ctx) => {
        await rotateMasterKey(ctx);
        ctx.print(`The master key was changed. A running site takes it up by itself.\n${EFFECTS}`);
      }),
    );
}
