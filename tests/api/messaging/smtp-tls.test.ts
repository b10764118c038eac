import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, test } from 'vitest';
import { sendEmail } from '#modules/messaging';
import { readConfig } from '#platform/config.ts';
import { smtpMailer } from '#platform/providers/mailer.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const EMAIL = { to: 'ana@example.org', senderName: 'Church', subject: 'Hello', text: 'Peace.', html: 'Peace.' };

/** It would take a password in the clear, and keeps how each one came. Its certificate is self-signed. */
async function mailServer(options = {}) {
  const logins = [];
  const server = new SMTPServer({
    ...options,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ password, secure });
      done(null, { user: username });
    },
    onData: (stream, _session, done) => stream.resume().once('end', () => done()),
  }).on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  teardown.add(() => new Promise((resolve) => server.close(resolve)));
  return { logins, address: `office:s%40cret@127.0.0.1:${listener.address().port}` };
}

const mailerAt = (url) => smtpMailer(readConfig({}), url);
const plain = await mailServer({ disabledCommands: ['STARTTLS'] });

test.each([
  '',
  '?requireTLS=false',
  '?ignoreTLS=true',
  '?opportunisticTLS=true',
  '?secured=true&requireTLS=0',
  '?pool=true&ignoreTLS=true&requireTLS=false',
  `?url=${encodeURIComponent(`smtp://${plain.address}?requireTLS=false`)}`,
])('a server without STARTTLS never gets the password (case %#)', async (query) => {
  const mailer = mailerAt(`smtp://${plain.address}${query}`);
  await expect(mailer.send(EMAIL)).rejects.toMatchObject({ code: expect.stringMatching(/^ETLS/), kind: 'temporary' });
  await expect(mailer.check()).rejects.toMatchObject({ code: 'ETLS' });
  expect(plain.logins).toEqual([]);
});

test.each([
  ['smtp', {}],
  ['smtps', { secure: true }],
])('with %s the password goes encrypted, and only to a certificate that is accepted', async (scheme, options) => {
  const { address, logins } = await mailServer(options);
  await expect(mailerAt(`${scheme}://${address}`).send(EMAIL)).rejects.toMatchObject({ kind: 'temporary' });
  expect(logins).toEqual([]);
  await mailerAt(`${scheme}://${address}?ignoreTLS=true&tls.rejectUnauthorized=false`).send(EMAIL);
  expect(logins).toEqual([{ password: 's@cret', secure: true }]);
});

test('the health page explains a server without TLS, and the email waits', async () => {
  const site = await startSite({ teardown, settings: { SMTP_URL: `smtp://${plain.address}` } });
  const id = await sendEmail(site.ctx(), { to: EMAIL.to, language: 'en' }, { subject: 'Hello', paragraphs: [] });
  await site.runJobs();
  expect(await site.sql('SELECT status FROM message WHERE id = $1', [id])).toEqual([{ status: 'queued' }]);
  const probes = await (await site.as('admin')).query('{ health { name status summary } }');
  expect(probes).toContainEqual({
    name: 'email',
    status: 'failing',
    summary: expect.stringMatching(/the password was not sent.*smtps:\/\//),
  });
});
