import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('the office opens a shift, a member takes and gives up its place, and the coordinator sees the roster', async () => {
  const coordinator = await site.as('member');
  const office = await openPage({ as: await site.as('office') });
  await visit(office, '/admin/volunteering');
  await button(office, 'New opportunity').click();
  await field(office, 'Name (English)').fill('Garden day');
  await field(office, 'Name (Spanish)').fill('Día de jardín');
  await office.getByLabel('Coordinator’s email or phone').fill(coordinator.account.email);
  await button(office, 'Save').click();
  await button(office, 'Add shifts').click();
  await field(office, 'Day').fill(`${new Date().getFullYear() + 1}-07-06`);
  await field(office, 'From').fill('08:00');
  await field(office, 'Until').fill('10:00');
  await field(office, 'Volunteers needed').fill('1');
  await button(office, 'Save').click();
  await expect(office.getByText('0 of 1')).toBeVisible();

  const rosa = await site.as('member', { fullName: 'Rosa Peña', phone: '+15595550111', language: 'es' });
  const page = await openPage({ as: rosa, viewport: PHONE });
  await visit(page, '/community?lng=es');
  await page.getByRole('link', { name: 'Buscar un turno' }).click();
  const signUp = page.getByRole('button', { name: /^Anotarme: Día de jardín, .* 6 de julio/ });
  await signUp.click();
  await expect(page.getByText('Usted está en la lista')).toBeVisible();

  const roster = await openPage({ as: coordinator, viewport: PHONE });
  await visit(roster, '/community/volunteer');
  await expect(roster.getByText('Full', { exact: true })).toBeVisible();
  await roster.getByRole('link', { name: 'My rosters' }).click();
  await expect(roster.getByRole('link', { name: 'Call Rosa Peña' })).toHaveAttribute('href', 'tel:+15595550111');
  await expectAccessible(roster);

  await page.getByRole('button', { name: /^Retirarme/ }).click();
  await button(page, 'Dejar mi lugar').click();
  await expect(signUp).toBeVisible();
  await visit(office, '/admin/inbox/signups');
  await expect(office.getByRole('row', { name: /Rosa Peña.*Garden day/ })).toBeVisible();
});
