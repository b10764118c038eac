import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { ask } from '../support/prayer.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('a member asks in Spanish, a moderator translates and approves, a neighbour prays, and she marks it answered', async () => {
  const rosa = await site.as('member', { fullName: 'Rosa Muñoz', language: 'es' });
  const phone = await openPage({ as: rosa, viewport: PHONE });
  await visit(phone, '/prayer?lng=es');
  await phone.getByRole('link', { name: 'Pedir oración', exact: true }).click();
  await button(phone, 'Enviar mi petición').click();
  await expect(field(phone, '¿Cómo podemos orar por usted?')).toBeFocused();
  await phone.keyboard.type('Por la salud de mi esposo <b>Luis</b>');
  await phone.getByRole('radio', { name: /^Todos/ }).check();
  await expectAccessible(phone);
  await button(phone, 'Enviar mi petición').click();
  await expect(phone.getByRole('article')).toContainText('En revisión');

  const guest = await openPage();
  await visit(guest, '/prayer');
  await expect(guest.getByText('No requests yet')).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Sign in to ask for prayer' })).toBeVisible();

  const portal = await openPage({ as: await site.as('moderator') });
  await visit(portal, '/admin/inbox/prayer');
  await portal.getByRole('link', { name: /Rosa Muñoz/ }).click();
  await button(portal, 'Add a translation').click();
  await field(portal, 'Translation').fill('For the health of my husband');
  await button(portal.getByRole('dialog'), 'Save').click();
  await button(portal, 'Approve for everyone').click();

  await expect(guest.getByRole('article')).toContainText('For the health of my husband');
  await button(guest, 'Translated. Show the original').click();
  await expect(guest.getByRole('article')).toContainText('Por la salud de mi esposo <b>Luis</b>');

  const neighbour = await openPage({ as: await site.as('member', { fullName: 'Dana Lee' }) });
  await visit(neighbour, '/prayer');
  await button(neighbour, 'I prayed').click();
  await expect(guest.getByText('1 person prayed')).toBeVisible();
  await neighbour.getByRole('link', { name: 'Encourage', exact: true }).click();
  await field(neighbour, 'Leave a word of encouragement').fill('We are with you');
  await button(neighbour, 'Send encouragement').click();
  await expect(neighbour.getByRole('listitem').filter({ hasText: 'We are with you' })).toBeVisible();

  await visit(phone, '/my');
  await expect(phone.getByRole('img', { name: '2 avisos sin leer' })).toBeVisible();
  await phone.getByRole('link', { name: /Alguien le dejó palabras de ánimo/ }).click();
  await expect(phone.getByText('We are with you')).toBeVisible();
  await button(phone, 'Marcar como contestada').click();
  await button(phone, 'Ya fue contestada').click();
  await expect(guest.getByRole('article')).toContainText('Answered');
});

test('a pastor on a phone reads a pastor-only request, can tap to call, and marks it reviewed', async () => {
  const pastor = await site.as('pastor');
  const member = await site.as('member', { fullName: 'Grace Kim', phone: '+15595550190' });
  await ask(member, 'Please call me', { audience: 'pastors', isUrgent: true });
  const page = await openPage({ as: pastor, viewport: PHONE });
  await visit(page, (await site.emailTo(pastor.account.email)).link);
  await expect(page.getByText('Please call me')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Call (559) 555-0190' })).toHaveAttribute('href', 'tel:+15595550190');
  await button(page, 'Mark as reviewed').click();
  expect((await site.emailTo(member.account.email)).subject).toBe('A pastor has read your prayer request');
});

test('a member joins the directory with only her email, and chooses texts for her groups', async () => {
  const page = await openPage({
    as: await site.as('member', { fullName: 'Ana Vega', email: 'ana@example.org', phone: '+15595550191' }),
  });
  await visit(page, '/community/directory');
  await button(page, 'Add me to the directory').click();
  await page.getByRole('checkbox', { name: /^Email/ }).check();
  await button(page, 'I am 18 or older. Add me').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ana Vega' })).toHaveText('AVAna Vega ana@example.org');

  await visit(page, '/settings');
  const texts = page.getByRole('group', { name: 'My groups' }).getByLabel('By text');
  await texts.check();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(texts).toBeChecked();
});
