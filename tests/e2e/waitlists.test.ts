import { describe, test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { addPerson, memberOnRecord } from '../support/people.ts';
import { ROSTERS } from '../support/rosters.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');

describe.each([
  ['class', 'First name'],
  ['shift', 'First name'],
  ['group', 'Name'],
])('a full %s', async (kind, nameLabel) => {
  const roster = await ROSTERS[kind](office, inDays(9), 2);
  const ana = await memberOnRecord(site, 'Ana Paz');
  for (const member of [ana, await memberOnRecord(site, 'Bea Paz')]) await roster.join(member);
  const ofelia = await memberOnRecord(site, 'Ofelia Ruiz', { language: 'es' });

  test('takes a member onto its waitlist in Spanish, on a phone', async () => {
    const page = await openPage({ as: ofelia, viewport: PHONE });
    await visit(page, `${roster.path}?lng=es`);
    await page.getByRole('button', { name: /^Anotarme en la lista de espera/ }).click();
    await expect(page.getByRole('main').getByText('Tiene el número 1 en la lista de espera.')).toBeVisible();
    await expectAccessible(page);
  });

  test('lets staff pick the right one of two people of one name for it', async () => {
    const [phone, other] = { class: ['0131', '0132'], shift: ['0133', '0134'], group: ['0135', '0136'] }[kind];
    for (const each of [other, phone]) await addPerson(office, `Rosa Luna${kind}`, { phone: `559555${each}` });
    const page = await openPage({ as: office });
    await visit(page, roster.adminPath);
    await page.getByRole('button', { name: /^(Enroll someone|Add someone|Add a person)$/ }).click();
    await field(page.getByRole('dialog'), nameLabel).fill(`luna${kind}`);
    await page.getByRole('button', { name: new RegExp(`555-${phone}`) }).click();
    await expect(page.getByRole('radio', { name: 'Put them on the waitlist' })).toBeChecked();
    await expectAccessible(page);
    await button(page, 'Sign them up').click();
    await expect(page.getByRole('main').locator('ol > li').filter({ hasText: '2.' })).toContainText(`555-${phone}`);
    await expectAccessible(page);
  });
});
