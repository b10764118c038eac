import { test } from 'vitest';
import { button, expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addEvent } from '../support/events.ts';
import { addPerson } from '../support/people.ts';
import { ask } from '../support/prayer.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

const title = (page) => page.getByRole('heading', { level: 1 });

test('the dashboard leads to a filtered list, and its search to people, events and pages within scopes', async () => {
  const [pastor, member] = [await site.as('pastor'), await site.as('member')];
  await ask(member, 'Surgery tomorrow', { audience: 'pastors', isUrgent: true });
  await ask(member, 'A new job');
  await addPerson(pastor, 'Íñigo Muñoz');
  await addEvent(pastor, { day: '2020-06-06' }, { title: { en: 'Tamale night', es: 'Noche de tamales' } });

  const page = await openPage({ as: pastor });
  await visit(page, '/admin');
  await expect(page.getByRole('heading', { level: 3 })).toContainText(['New visitors', 'Attendance']);
  await expect(page.getByRole('region', { name: 'Giving' })).toHaveCount(0);
  await page.getByRole('link', { name: '1 urgent prayer request' }).click();
  await expect(page.getByRole('main')).toContainText('Surgery tomorrow');
  await expect(page.getByRole('main')).not.toContainText('A new job');

  for (const [words, name] of [
    ['munoz inigo', 'Íñigo Muñoz'],
    ['tamale night', 'Tamale night'],
    ['hogares', 'Households'],
  ]) {
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').pressSequentially(words);
    await page.keyboard.press('Enter');
    await expect(title(page)).toHaveText(name);
  }

  const phone = await openPage({ as: await site.as('treasurer'), viewport: PHONE });
  await visit(phone, '/admin');
  await button(phone, 'Find anything').click();
  await phone.keyboard.type('tamale night');
  await expect(phone.getByRole('dialog')).toContainText('Nothing matches');
  await phone.getByRole('combobox').fill('inigo');
  await expect(phone.getByRole('option')).toHaveText([/Íñigo Muñoz/]);
  await expectAccessible(phone);
  await phone.getByRole('option').click();
  await expect(phone).toHaveURL(/\/admin\/giving\/donors\/./);
});

test('a chart opens the rows that it counts, and a list prints as a table with nothing to press', async () => {
  const office = await site.as('office');
  const { id } = await addPerson(office, 'Early Comer');
  await site.sql("UPDATE person SET created_at = now() - interval '1 year' WHERE id = $1", [id]);
  await addPerson(office, 'Late Comer');
  const page = await openPage({ as: office, viewport: PHONE });
  await visit(page, '/admin');
  await page.getByRole('link', { name: 'See the visitors' }).click();
  const comers = page.getByRole('link', { name: /Comer/ });
  await expect(comers).toHaveText(['Late Comer']);
  await page.getByRole('button', { name: /^New visitors since/ }).click();
  await expect(comers).toHaveText(['Late Comer', 'Early Comer']);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('columnheader')).toHaveText(['Name', 'Status', 'Contact', 'Birthday']);
  await expect(page.getByRole('main').getByText('First Faith')).toBeVisible();
  await expect(page.getByRole('button').or(page.getByRole('searchbox'))).toHaveCount(0);
});
