import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('a guest enrolls in Spanish, downloads a material from her link, attends and completes the class', async () => {
  const office = await openPage({ as: await site.as('office') });
  await visit(office, '/admin/classes');
  await button(office, 'New term').click();
  await field(office, 'Name (Spanish)').fill('Curso de las tardes');
  await field(office, 'First meeting').fill(inDays(-3));
  await field(office, 'Last meeting').fill(inDays(11));
  await button(office, 'Create the draft').click();
  await button(office, 'Publish now').click();
  await office.getByRole('tab', { name: 'Materials' }).click();
  await button(office, 'Add a material').click();
  await field(office, 'Title (English)').fill('Workbook');
  await office
    .getByLabel('Attach a file')
    .setInputFiles({ name: 'Guía.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4 zebra\n%%EOF') });
  await expect(office.getByText('Guía.pdf')).toBeVisible();
  await button(office, 'Save').click();
  await expect(office.getByRole('row', { name: /Workbook/ })).toBeVisible();

  const guest = await openPage({ viewport: PHONE });
  await visit(guest, '/kingdom-builders-class?lng=es');
  await button(guest.getByRole('article').filter({ hasText: 'Curso de las tardes' }), 'Inscribirme').click();
  const form = guest.getByRole('dialog');
  await field(form, 'Nombre').fill('Lupe');
  await field(form, 'Apellidos').fill('Ortega');
  await field(form, 'Teléfono').fill('559 555 0144');
  await button(form, 'Inscribirme').click();
  await expect(guest.getByRole('heading', { name: 'Ya tiene su lugar, Lupe' })).toBeVisible();
  const { link } = await site.textTo('+15595550144');

  await office.reload();
  await office.getByRole('tab', { name: 'Attendance' }).click();
  await office.getByRole('checkbox', { name: 'Lupe Ortega' }).check();
  await expect(office.getByText('Present: 1 of 1')).toBeVisible();
  await office.getByRole('tab', { name: 'Enrolled' }).click();
  await office.getByRole('checkbox', { name: 'Completed: Lupe Ortega' }).check();
  await expect(office.getByRole('button', { name: /^Withdraw/ })).toBeHidden();
  await office.getByRole('link', { name: 'Lupe Ortega', exact: true }).click();
  await expect(office.getByText('Completed the Kingdom Builders class')).toBeVisible();

  await visit(guest, link);
  await expect(guest.getByText('Usted completó esta clase')).toBeVisible();
  await expect(guest.getByText('Asistió')).toHaveCount(1);
  await expectAccessible(guest);
  const [download] = await Promise.all([
    guest.waitForEvent('download'),
    guest.getByRole('link', { name: 'Guía.pdf' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('zebra');
});
