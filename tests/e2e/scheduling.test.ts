import { test } from 'vitest';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addEvent, DATE_CHANGE, datesOf, rsvpAsGuest } from '../support/events.ts';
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

test("a date that someone else moved meanwhile keeps its new time when this form's note is kept", async () => {
  const event = await addEvent(office, { day: first, startTime: '19:00' });
  const page = await openPage({ as: office });
  await visit(page, `/admin/events/${event.id}`);
  await button(page, 'Change').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').last().fill('Traiga una silla');
  const input = { schedule: { day: first, startTime: '17:00' } };
  await office.mutate(DATE_CHANGE, { id: event.date.id, reach: 'one', input });
  await button(dialog, 'Save').click();
  await button(dialog, 'Save my changes').click();
  await expect(dialog).toBeHidden();
  expect(await datesOf(office, event)).toMatchObject([{ startTime: '17:00' }]);
});

test('deleting an event with unsaved edits leads to the list', async () => {
  const { id } = await addEvent(office, { day: first, startTime: '19:00' });
  const page = await openPage({ as: office });
  await visit(page, `/admin/events/${id}`);
  await page.getByRole('textbox').first().fill('Half typed');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL('/admin/events');
});
