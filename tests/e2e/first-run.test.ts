import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { picture } from '../support/pictures.ts';
import { PASSWORD, startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const link = (page, name) => page.getByRole('link', { name, exact: true });

const TRACES =
  /First Faith|Church Street|Your City|90000|555-?0100|9:30|11:00|7:00|Sunday School|Wednesday Bible|Escuela dominical|BYOP|Pumpkin|calabazas|pan dulce|Evening prayer|Oración de la noche|· (Sample|Ejemplo)|facebook\.com|youtube\.com/;

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

test('a church with another name, city and times is set up from the browser with no trace of the samples', async () => {
  const guest = await openPage({ viewport: PHONE });
  await visit(guest, '/');
  await expect(guest.getByRole('region', { name: 'Recent Moments' }).getByText('· Sample')).toHaveCount(4);

  const page = await openPage();
  await visit(page, /http\S+#token=\S+/.exec(site.printed.join('\n'))[0]);
  await fill(page, { 'Full name': 'Marta Ibáñez', Email: 'marta@example.org' });
  for (const input of await page.locator('input[type=password]').all()) await input.fill(PASSWORD);
  await page.locator('button[type=submit]').click();

  await expect(field(page, 'Street address')).toHaveValue('');
  await fill(page, {
    'Church name': 'Iglesia Peña de Sión',
    'Street address': '48 Olive Ave',
    City: 'Salinas',
    Phone: '831 555 0177',
  });
  const logo = await picture('logo.png', { width: 400 });
  await page
    .getByLabel('Choose a logo')
    .setInputFiles({ name: logo.name, mimeType: 'image/png', buffer: Buffer.from(await logo.arrayBuffer()) });
  await expect(button(page, 'Remove logo')).toBeVisible();
  await page.getByLabel('Place for maps').fill('36.67, -121.65');
  await button(page, 'Save and continue').click();
  await expect(field(page, 'ZIP code')).toBeFocused();
  await field(page, 'ZIP code').fill('93901');
  await button(page, 'Save and continue').click();

  await button(page, 'Remove service 1').click();
  const service = (number) => page.getByRole('group', { name: `Service ${number}` });
  await fill(service(1), { 'Name (English)': 'Morning Praise', 'Name (Spanish)': 'Alabanza matutina', Time: '10:15' });
  await fill(service(2), { 'Name (English)': 'Friday Prayer', 'Name (Spanish)': 'Oración del viernes', Time: '18:45' });
  await field(service(2), 'Day').selectOption('Friday');
  await button(page, 'Save and continue').click();

  const dialog = page.getByRole('dialog').last();
  await button(page, 'Edit Founder and Bishop').click();
  await field(dialog, 'Name').fill('Íñigo Muñoz');
  await button(dialog, 'Save').click();
  await button(page, 'Edit Ministry Pastor').click();
  await button(dialog, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect(button(page, 'Edit Ministry Pastor')).toHaveCount(0);
  await link(page, 'Continue').click();

  await button(page, 'Remove the samples').click();
  await expect(dialog).toContainText('photos (12), home page announcements (4)');
  await button(dialog, 'Remove the samples').click();
  const left = page.getByRole('region', { name: 'Left to set up' });
  await expect(left.getByRole('listitem')).toHaveText([/The Bible.*no Bible text yet/]);
  await link(page, 'See your site').click();
  await expect(page).toHaveTitle(/^Iglesia Peña de Sión/);

  for (const path of ['/about', '/community', '/plan-visit', '/privacy', '/?lng=es', '/?lng=en']) {
    const html = await (await visit(guest, path)).text();
    expect(html.match(TRACES)?.[0], path).toBeUndefined();
    await expect(guest.getByRole('contentinfo')).toContainText(/10:15.*6:45.*Salinas, CA 93901/);
  }
  expect(await (await fetch(`${site.url}/manifest.webmanifest`)).text()).not.toMatch(TRACES);
  await expect(guest.getByRole('heading', { name: 'Íñigo Muñoz' })).toBeVisible();
  await expect(link(guest, 'Get Directions')).toHaveAttribute('href', /destination=36\.67%2C%20-121\.65$/);
  await expect(guest.getByRole('banner').locator('img')).toHaveAttribute('src', /^\/media\/images\//);
  await expect(guest.locator('main img').first()).toHaveAttribute('src', '/art/hero/sunday.webp');
  await expectAccessible(guest);
});
