import { test } from 'vitest';
import { outboxApp } from '#scripts/demo/outbox-page.ts';
import { serveOnLoopback } from '#scripts/stand-ins/loopback.ts';
import { expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addPerson, draftFor, newTag, resetProviders, SEND } from '../support/campaigns.ts';
import { fileTeardown, startSite } from '../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('the administrator writes the weekly email once, tests it, schedules it, and sees who is skipped', async () => {
  const tags = ['Weekly'];
  await addPerson(site, { tags, firstName: 'Rosa', email: 'casa@example.org', language: 'es' });
  await addPerson(site, { tags, firstName: 'Luis', email: 'casa@example.org', language: 'es' });
  await addPerson(site, { tags, firstName: 'Grace' });
  await addPerson(site, { tags, firstName: 'Walter', email: null });
  const page = await openPage({ as: office });
  await visit(page, '/admin/email');
  await page.getByRole('link', { name: 'Write a message' }).click();

  await page.getByLabel('Subject (English)').fill('This week');
  await field(page, 'Message (English)').fill('Potluck');
  await button(page, 'Heading').first().click();
  await expect(field(page, 'Message (English)')).toHaveValue('## Potluck');
  await field(page, 'Message (Spanish)').fill('# Convivio\nTraiga una **ensalada**.');
  await button(page, 'Weekly').click();
  await expect(page.getByText('1 in English · 1 in Spanish')).toBeVisible();
  await expect(page.getByText('2 people skipped')).toBeVisible();
  await button(page, 'Save and review').click();
  await expect(page.getByLabel('Subject (Spanish)')).toBeFocused();
  await page.getByLabel('Subject (Spanish)').fill('Esta semana');
  await button(page, 'Save and review').click();

  await page.getByRole('tab', { name: 'Español' }).click();
  await expect(page.getByRole('heading', { name: 'Convivio' })).toBeVisible();
  await page.getByLabel('Show').selectOption('Skipped');
  await expect(page.getByRole('row')).toHaveText([/Person/, /Luis.*Shares an address/, /Walter.*No email/]);
  await expectAccessible(page);

  await button(page, 'Send a test').click();
  await expect
    .poll(() => site.smtp.emails.map(({ to, subject }) => `${to} ${subject}`).sort())
    .toEqual([`${office.account.email} [Prueba] Esta semana`, `${office.account.email} [Test] This week`]);

  // The browser is in Madrid, and the time is still the church's.
  await page.getByLabel('Day').fill('2037-07-03');
  await page.getByLabel('Time', { exact: true }).fill('08:30');
  await button(page, 'Schedule').click();
  await expect(page.getByText('It goes on July 3, 2037, 8:30 AM')).toBeVisible();
  expect((await office.query('{ campaigns { nodes { sendAt } } }')).nodes).toEqual([
    { sendAt: '2037-07-03T15:30:00.000Z' },
  ]);

  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Subject (English)').fill('This week at church');
  await button(page, 'Save and review').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This week at church');
  await button(page, 'Cancel the schedule').click();
  await expect(page.getByText('Email · Draft')).toBeVisible();
});

test('a text shows its segments, is followed as it goes, and what failed is resent', async () => {
  const tags = ['Ushers'];
  const [, missed] = [await addPerson(site, { tags }), await addPerson(site, { tags, firstName: 'José' })];
  site.twilio.refusalFor = (to) => (to === missed.phone ? { status: 400, code: 21614 } : undefined);
  const page = await openPage({ as: office, viewport: PHONE });
  await visit(page, '/admin/email/new');
  await button(page, 'Text message').click();
  await page.getByLabel('Message (Spanish)').fill('Nos vemos el sábado a las nueve, en la puerta lateral.');
  await expect(page.getByText(/2 segments per person \(UCS-2\).*á/)).toBeVisible();
  await button(page, 'Ushers').click();
  await button(page, 'Save and review').click();
  await button(page, 'Send now').click();
  await button(page.getByRole('dialog', { name: 'Send 2 texts now?' }), 'Send now').click();
  await expect(page.getByText('It may be a landline')).toBeVisible();

  resetProviders(site);
  await button(page, 'Resend the one that failed').click();
  await button(page.getByRole('dialog'), 'Resend').click();
  await expect(page.getByRole('row').filter({ hasText: 'José' })).toContainText('Sent');
  expect((await site.textTo(missed.phone)).body).toContain('sábado');
});

test('a reader unsubscribes from the email, and signs up again in her settings', async () => {
  const rosa = await addPerson(site, { tags: [newTag()], language: 'es' });
  await office.mutate(SEND, { id: await draftFor(office, rosa.tags[0]) });
  const page = await openPage({ as: await site.as('member', { email: rosa.email, language: 'es' }), viewport: PHONE });
  await page.goto((await site.emailTo(rosa.email)).link);
  await expectAccessible(page);
  await button(page, 'Darme de baja').click();
  await expect(page.getByRole('heading')).toHaveText('Ya le dimos de baja');

  await visit(page, '/settings?lng=es');
  const byEmail = page.getByLabel('Quiero recibir noticias por correo');
  await expect(byEmail).not.toBeChecked();
  await byEmail.check();
  await expect
    .poll(() => site.sql('SELECT wants_email FROM person WHERE id = $1', [rosa.id]))
    .toEqual([{ wants_email: true }]);
});

test("the demo's page texts the church and shows the welcome", async () => {
  const page = await openPage();
  await page.goto(await serveOnLoopback(outboxApp(site, site.url, 'unused'), teardown));
  await page.getByLabel('Message').fill('hogar');
  await button(page, 'Send').click();
  await expect(page.getByRole('article').first()).toContainText('Le damos la bienvenida');
});
