import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { addEvent } from '../support/events.ts';
import { addPerson, HOUSEHOLD_CREATE, memberOnRecord } from '../support/people.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');
const rosa = await memberOnRecord(site, 'Rosa Vega', { language: 'es' });

test('a member moves out alone and adds a child, and the office marks both as seen', async () => {
  const input = { name: 'Vega', street: '1 Oak Ave', city: 'Fresno' };
  const { household } = await office.mutate(HOUSEHOLD_CREATE, { personId: rosa.personId, input });
  await addPerson(office, 'Luis Vega', { householdId: household.id });
  const page = await openPage({ as: rosa, viewport: PHONE });
  await visit(page, '/my/family?lng=es');
  await button(page, 'Cambiar la dirección').click();
  await expect(page.getByText('Esto cambia la dirección de: usted y Luis Vega.')).toBeVisible();
  await page.getByText('Solo yo me mudé').click();
  await field(page, 'Calle y número').fill('9 Elm St');
  await button(page, 'Guardar').click();
  await expect(page.getByText('9 Elm St')).toBeVisible();
  await button(page, 'Agregar un hijo o hija').click();
  await field(page, 'Nombre').fill('Mateo');
  await expectAccessible(page);
  await button(page, 'Guardar').click();
  await expect(button(page, 'Corregir Mateo')).toBeVisible();

  const desk = await openPage({ as: office });
  await visit(desk, '/admin');
  await desk.getByRole('link', { name: /changes by families are new/ }).click();
  await expect(desk.getByText('Before: 1 Oak Ave, Fresno')).toBeVisible();
  await button(desk, 'Mark this page as seen').click();
  await expect(desk.getByText('No changes here')).toBeVisible();
});

test('a grandson accepts and signs her up, and she sees it and ends it', async () => {
  const diego = await site.as('stranger', { fullName: 'Diego Luna' });
  const { title } = await addEvent(office, { day: inDays(3), startTime: '18:00' });
  const hers = await openPage({ as: rosa, viewport: PHONE });
  await visit(hers, '/my/family?lng=es');
  await button(hers, 'Nombrar a un familiar').click();
  await field(hers, 'Nombre del familiar').fill('Diego');
  await field(hers, 'Celular o correo del familiar').fill(diego.account.email);
  await button(hers, 'Enviar la invitación').click();

  const his = await openPage({ as: diego, viewport: PHONE });
  await visit(his, (await site.emailTo(diego.account.email)).link);
  await button(his, 'Yes, I accept').click();
  await his.getByRole('link', { name: 'Help Rosa Vega' }).click();
  await his.getByRole('link', { name: 'Sign up or order food' }).click();
  await his.getByRole('link', { name: title }).first().click();
  await expect(his.getByRole('radio', { name: 'For Rosa Vega' })).toBeChecked();
  await expectAccessible(his);
  await his.locator('main form button[type=submit]').click();
  await expect(his.getByText('Rosa Vega · 1 person')).toBeVisible();
  await expect(his.getByText('You are acting for Rosa Vega.')).toBeVisible();

  await visit(hers, '/my/family?lng=es');
  await expect(hers.getByText('Hizo la inscripción: Cena')).toBeVisible();
  await button(hers, 'Quitar Diego Luna').click();
  await button(hers, 'Sí, quitar').click();
  await expect(hers.getByText('No ha nombrado a nadie.')).toBeVisible();
  await his.reload();
  await expect(his.getByRole('link', { name: /what is coming/i })).toBeVisible();
  await expect(his.getByText('Rosa Vega')).toHaveCount(0);
});
