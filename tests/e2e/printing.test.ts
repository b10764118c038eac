import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { mutation } from '../support/caller.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addRecord, milestone } from '../support/printing.ts';
import { startSite } from '../support/site.ts';
import { addHome, pagesOf } from '../support/statements.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const rosa = await addRecord(site, 'Rosa Muñoz', {
  householdId: (await addHome(site)).id,
  language: 'es',
  milestones: [milestone('baptism', '1962-04-22')],
});
await addRecord(site, 'Luz Vega');
await addRecord(site, 'Grace Kim', {
  status: 'visitor',
  householdId: (await addHome(site, { street: '9 Elm St' })).id,
});

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return (await pagesOf(readFileSync(await download.path()))).join(' ');
}

test('the office prints labels for a saved list, and sees who has no address', async () => {
  await office.mutate(mutation('peopleListCreate', { input: 'PeopleListInput!' }), {
    input: { name: 'Members', rules: { conditions: [{ criterion: 'status', operator: 'is', values: ['member'] }] } },
  });
  const page = await openPage({ as: office });
  await visit(page, '/admin/members');
  await page.getByRole('link', { name: 'Print', exact: true }).click();
  await expect(page.getByText('2 labels on 1 sheet')).toBeVisible();
  await field(page, 'Start at label').selectOption('30');
  await expect(page.getByText('2 labels on 2 sheets')).toBeVisible();
  await page.locator('select[name=people]').selectOption({ label: 'Members' });
  await expect(page.getByText('1 label on 1 sheet')).toBeVisible();
  await page.getByText('No complete address (1)').click();
  await expect(page.getByRole('link', { name: 'Luz Vega' })).toBeVisible();
  await expectAccessible(page);
  expect(await downloaded(page, button(page, 'Download PDF'))).toBe('Rosa Muñoz 12 Olive Ave Fresno, CA 93701');
});

test('on a phone in Spanish, a certificate comes from the profile, and a mistaken span is explained', async () => {
  const page = await openPage({ as: office, viewport: PHONE });
  await visit(page, `/admin/members/${rosa.id}?lng=es`);
  const first = page.getByRole('region', { name: 'Certificados' }).getByRole('button').first();
  expect(await downloaded(page, first)).toMatch(/Certificado de bautismo .* Rosa Muñoz .* 22 de abril de 1962/);

  await visit(page, '/admin/members/print?what=register');
  await page.getByLabel('Desde el año').fill('1962');
  await page.getByLabel('Hasta el año').fill('1961');
  await button(page, 'Descargar PDF').click();
  await expect(page.getByLabel('Hasta el año')).toHaveAccessibleDescription(/El final no puede ser anterior/);
  await page.getByLabel('Hasta el año').fill('1963');
  expect(await downloaded(page, button(page, 'Descargar PDF'))).toMatch(/Libro de registro 1962–1963 .* Rosa Muñoz/);
});
