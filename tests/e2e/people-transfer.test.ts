import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { beforeEach, test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { startSite } from '../support/site.ts';
import { transfers } from '../support/spreadsheets.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');
const { stored, idOf, clear } = transfers(site, office);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (page, text) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'directory.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const figure = (page, label) => page.locator('dl > div').filter({ hasText: label }).locator('dd');

beforeEach(async () => void (await clear()));

test('an administrator imports 200 people, undoes it, and imports again with no duplicates', async () => {
  const rows = Array.from({ length: 199 }, (_, n) => `Ana,Ruiz,ana${n}@example.org,7/4/1950,`);
  const file = ['First Name,Last Name,Email,Birthday,Ring me on', 'Rosa,Muñoz,,1950,559-555-0101', ...rows].join('\n');
  const page = await openPage({ as: office });
  async function importFile(count) {
    await choose(page, file);
    await expect(page.getByRole('combobox', { name: 'Ring me on' })).toHaveValue('phone');
    await expect(page.getByRole('row', { name: /Rosa Muñoz/ })).toContainText('(559) 555-0101');
    await expect(page.getByRole('listitem').filter({ hasText: 'Row 2' })).toContainText('“1950” needs both a month');
    await expect(page.getByRole('button', { name: `Import ${count} people` })).toBeDisabled();
    await page.getByRole('checkbox', { name: /Import without/ }).check();
    await expectAccessible(page);
    await press(page, `Import ${count} people`);
    await expect(figure(page, 'Added')).toHaveText(`${count}`);
  }
  await visit(page, '/admin/members');
  await page.getByRole('link', { name: 'Import and export' }).click();
  await importFile(200);

  const edit = mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' });
  await office.mutate(edit, { id: await idOf('Rosa'), input: { nickname: 'Rosita' } });
  await press(page, 'Undo');
  await expect(page.getByRole('dialog')).toContainText('The 200 people whom it added are deleted.');
  await press(page, 'Undo the import');
  await expect(figure(page, 'Removed')).toHaveText('199');
  await expect(page.getByRole('region', { name: 'People who were kept' }).getByRole('link')).toHaveText(/Ros/);

  await page.getByRole('link', { name: 'Import another file' }).click();
  await expect(page.getByRole('row', { name: /Undone/ })).toContainText('Removed: 199');
  await importFile(199);
  await page.getByRole('link', { name: 'Import another file' }).click();
  await choose(page, file);
  await expect(page.getByText('Everyone in this file is already here')).toBeVisible();
  await press(page, 'Discard this file');
  const download = page.waitForEvent('download');
  await press(page, 'Download CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Rosa,Muñoz,Rosita,,(559) 555-0101');
  expect(await stored()).toHaveLength(200);
  expect((await office.query('{ visitorTrend { weeks } }')).weeks).toEqual(Array(12).fill(0));
});

test('a flag is decided, a column kept as a field, a doubtful row settled, and photos go in and out', async () => {
  await office.mutate(mutation('personCreate', { input: 'PersonInput!' }), {
    input: { firstName: 'Rosa', lastName: 'Muñoz', email: 'casa@example.org' },
  });
  const page = await openPage({ as: office });
  await visit(page, '/admin/members/import');
  await choose(page, 'Name,Email,Gone,Shoe,Allergies\nRosa Muñoz,rosa@example.org,Yes,9,zebra');
  await expect(page.getByRole('button', { name: 'Import one person' })).toBeDisabled();
  await page.getByRole('combobox', { name: 'Gone' }).selectOption('Deceased (yes or no)');
  await press(page, 'Keep it as a new field');
  await page.getByRole('radio', { name: /Same person: Rosa Muñoz/ }).check();
  const changes = page.getByRole('region', { name: /Changes to one person/ });
  await expect(changes).toContainText(/Status\s*Visitor →\s*becomes Deceased\s*Shoe\s*blank →\s*becomes 9/);
  await expect(page.getByText('neither shown nor imported: Allergies')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Import one person');
  await expect(figure(page, 'Updated')).toHaveText('1');
  expect(await stored()).toMatchObject([{ status: 'deceased' }]);

  await page.getByRole('link', { name: 'Import another file' }).click();
  const photo = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  const buffer = Buffer.from(zipSync({ 'photos/Rosa Muñoz.jpg': photo, 'photos/Nobody.jpg': photo }));
  await page.getByLabel('Choose photos').setInputFiles({ name: 'photos.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByText('Photos imported: 1 of 2.')).toBeVisible();
  await expect(page.getByText('“Nobody.jpg” is nobody’s name or id.')).toBeVisible();
  const download = page.waitForEvent('download');
  await press(page, 'Download photos');
  expect(Object.keys(unzipSync(readFileSync(await (await download).path())))).toEqual([
    `Rosa Muñoz (${await idOf('Rosa')}).webp`,
  ]);
  await page
    .getByRole('row', { name: /^Photos/ })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(page.getByRole('dialog').getByText('One person gets')).toHaveCSS('white-space', 'normal');
  await press(page, 'Undo the import');
  await expect(figure(page, 'Restored')).toHaveText('1');
});

test('in Spanish on a phone, a refused file says why and an unclear date order is asked for', async () => {
  const page = await openPage({ as: await site.as('office', { language: 'es' }), viewport: PHONE });
  await visit(page, '/admin/members/import?lng=es');
  await choose(page, '%PDF-1.7');
  await expect(page.getByRole('alert').filter({ hasText: 'directory.csv' })).toContainText('No es un archivo CSV');
  await choose(page, 'Nombre;Apellido;Cumpleaños\nJosé;Muñoz;7/4/1950');
  await expect(page.getByText('«7/4/1950» se puede leer de las dos maneras')).toBeVisible();
  await page.getByRole('combobox', { name: 'Orden de las fechas' }).selectOption('dayFirst');
  await expect(page.getByText('7 de abril de 1950')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await press(page, 'Importar a una persona');
  await expect(page.getByText('La importación terminó.')).toBeVisible();
  expect(await stored()).toMatchObject([{ first_name: 'José', birth_date: '1950-04-07', language: 'es' }]);
});
