import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addPerson } from '../support/people.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');
const pastor = await site.as('pastor', { fullName: 'Pablo Ortega', language: 'es' });
const rosa = await addPerson(pastor, 'Rosa Núñez', { email: 'rosa@example.org', phone: '559 555 0142' });

test('the office hands over a benevolence request and a phoned-in prayer, and the pastor answers on a phone', async () => {
  const desk = await openPage({ as: office });
  await visit(desk, `/admin/members/${rosa.id}`);
  await desk.getByRole('button', { name: 'Start a follow-up' }).click();
  await desk.getByRole('combobox', { name: 'Kind' }).selectOption({ label: 'Benevolence request' });
  await desk.getByLabel('Amount asked for').fill('1,250.50');
  await expect(desk.getByRole('checkbox', { name: 'Confidential' })).toBeChecked();
  await desk.getByRole('combobox', { name: 'Assigned to' }).selectOption({ label: 'Pablo Ortega' });
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Start it' }).click();
  await expect(desk.getByText('1 follow-up is assigned to Pablo Ortega')).toBeVisible();
  await expect(desk.getByText('None is open.')).toBeVisible();

  await desk.getByRole('link', { name: 'Phoned-in prayer' }).click();
  await desk.getByRole('textbox', { name: 'Request' }).fill('For her sister');
  await desk.getByRole('button', { name: 'Enter the request' }).click();
  await expect(desk.getByText('Saved for the pastors')).toBeVisible();
  expect(await site.sql('SELECT person_id, audience FROM prayer')).toEqual([
    { person_id: rosa.id, audience: 'pastors' },
  ]);

  const phone = await openPage({ as: pastor, viewport: PHONE });
  await visit(phone, '/admin?lng=es');
  await phone.getByRole('link', { name: '1 seguimiento a su cargo' }).click();
  await expect(phone.getByRole('link', { name: 'Llamar Rosa Núñez' })).toHaveAttribute('href', 'tel:+15595550142');
  await phone.getByRole('link', { name: /\(559\) 555-0142.*Solicitud de ayuda económica/ }).click();
  await expect(phone.getByText('$1,250.50')).toBeVisible();
  await phone.getByRole('button', { name: 'Correo', exact: true }).click();
  await phone.getByRole('textbox', { name: 'Correo para rosa@example.org' }).fill('Podemos ayudarle.');
  await phone.getByRole('button', { name: 'Enviar correo' }).click();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Podemos ayudarle.' })).toBeVisible();
  expect((await site.emailTo('rosa@example.org')).text).toContain('Podemos ayudarle.');
  await phone.getByRole('link', { name: 'Volver a la lista' }).click();
  await phone.getByRole('button', { name: /^Listo/ }).click();
  await expect(phone.getByText('Todo está al día')).toBeVisible();
});
