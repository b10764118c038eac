import { expect, test } from 'vitest';
import { command } from '../../support/backups.ts';
import * as api from '../../support/sign-in.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const NO_PROVIDERS = { SMTP_URL: '', TWILIO_ACCOUNT_SID: '', TWILIO_AUTH_TOKEN: '', TWILIO_FROM: '' };
const site = await startSite({ teardown, settings: { ...NO_PROVIDERS, PUBLIC_URL: 'https://church.example.org' } });
const atStart = site.printed.splice(0).join('\n');

test('a site with a public address prints no link, code or address of a message that it cannot send', async () => {
  const { email } = await site.addAccount('member');
  await site.guest().mutate(api.CODE_SEND, { input: { email } });
  await site.guest().mutate(api.RESET_SEND, { input: { email } });
  await site.guest().mutate(api.CODE_SEND, { input: { phone: '(559) 555-0142' } });
  await site.runJobs();
  expect(site.printed.toSorted()).toEqual([
    'Email not sent: SMTP_URL is not set. A site with a public address does not print messages.',
    'Email not sent: SMTP_URL is not set. A site with a public address does not print messages.',
    'Text not sent: Twilio is not set up. A site with a public address does not print messages.',
  ]);
  expect(await site.sql('SELECT DISTINCT status, failure, sealed_content FROM message')).toEqual([
    { status: 'withheld', failure: 'noProvider', sealed_content: null },
  ]);
  expect(await site.guest().query('{ church { printsMessages } }')).toEqual({ printsMessages: false });
});

test('its operator still gets the set-up link, and a link from admin create', async () => {
  expect(atStart).toContain('https://church.example.org/admin/setup#token=');
  const { stdout } = await command(teardown, site.environment, 'admin', 'create', '--email', 'first@example.org');
  const { accessToken } = await site.guest().mutate(api.LINK_SIGN_IN, { token: /#token=(\S+)/.exec(stdout)[1] });
  expect(await site.guest().with({ token: accessToken }).query(api.VIEWER)).toMatchObject({ roles: ['admin'] });
});
