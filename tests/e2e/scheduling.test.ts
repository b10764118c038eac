import { test } from 'vitest';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addEvent, datesOf, rsvpAsGuest } from '../support/events.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');
const first = weekdayFrom(addDays(dayAt(new Date(), 'America/Los_Angeles'), 3), 3);

test('the office sees each date and who will be told before it moves a series', async () => {
  const event = await addEvent(office, { day: first, startTime: '19:00', repeat: 'weekly', until: addDays(first, 21) });
  await rsvpAsGuest(site, event.dates[3]);
  const page = await openPage({ as: office, viewport: PHONE });
  await visit(page, `/admin/events/${event.id}`);
  await page.getByRole('button', { name: 'Change', exact: true }).nth(1).click();
  await page.getByText('All coming dates').click();
  await field(page, 'Date').fill(addDays(first, 8));
  const preview = page.getByRole('region', { name: 'What will change' });
  await expect(preview.getByRole('listitem')).toHaveText(Array(4).fill(/Wednesday.*Thursday/));
  await expect(preview).toContainText('1 person will be told: Ana Vega');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(preview).toBeHidden();
  expect((await datesOf(office, event)).map(({ day }) => day)).toEqual(
    [1, 8, 15, 22].map((days) => addDays(first, days)),
  );
});
