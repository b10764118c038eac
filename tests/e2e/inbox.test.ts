import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { ASK_TO_JOIN, fetchCalendar, listed, newcomer, readCalendar, SERVICES } from '../support/inbox.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const bare = await startSite({ settings: { SMTP_URL: '', SMTP_FROM: '' } });
const openPage = await startBrowser(site.url);
const office = await site.as('office', { fullName: 'Olga Office' });
const pastor = await site.as('pastor');

const field = (page, name) => page.getByRole('textbox', { name });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a visitor on a phone plans a visit with two children and gets a calendar file', async () => {
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/');
  await page.locator('main a[href="/plan-visit"]').first().click();
  await page.getByRole('link', { name: 'Choose a date' }).click();
  await expect(page.getByRole('radio', { name: /Sunday Worship.*11:00 AM/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /church news by text/ })).not.toBeChecked();
  await page.getByRole('group', { name: 'Which day?' }).getByRole('radio').nth(2).check();
  await page.getByRole('combobox', { name: 'Children' }).selectOption('2');
  await field(page, "Children's ages").fill('4 and 9');
  await field(page, 'First name').fill('Dana');
  await field(page, 'Last name').fill('Reyes');
  await press(page, 'Plan my visit');
  await expect(page.getByText('Give an email address or a phone number')).toBeVisible();
  await expect(field(page, 'Email')).toBeFocused();
  await expectAccessible(page);
  await field(page, 'Email').fill('dana@example.org');
  await page.getByRole('button', { name: 'Plan my visit' }).dblclick();

  const heading = page.getByRole('heading', { name: 'See you soon, Dana' });
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
  await expect(page.getByText('11:00 AM · Sunday Worship')).toBeVisible();
  await expect(page.getByText('on its way to dana@example.org')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Get Directions' })).toHaveAttribute('href', /123%20Church/);
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Add to my calendar' }).click(),
  ]);
  const saved = readCalendar(readFileSync(await download.path()));
  const { dates } = (await site.guest().query(SERVICES)).find(({ isMain }) => isMain);
  expect(saved.start).toBe(dates[2].startsAt);
  expect(readCalendar((await site.emailTo('dana@example.org')).attachments[0].content)).toEqual(saved);
  expect(await listed(office, 'signUps', 'Dana')).toMatchObject([{ adults: 1, children: 2, childrenAges: '4 and 9' }]);
});

test('a member asks in Spanish for a meeting, and the pastor accepts it on a phone', async () => {
  const member = await site.as('member', { fullName: 'Ofelia Barragán', language: 'es' });
  const asking = await openPage({ as: member, viewport: PHONE });
  await visit(asking, '/join-church?lng=es');
  await asking.getByRole('main').getByRole('link', { name: 'Hable con un pastor' }).click();
  await field(asking, '¿De qué le gustaría hablar?').fill('Mi esposo está enfermo.');
  await expect(field(asking, 'Apellidos')).toHaveValue('Barragán');
  await field(asking, 'Teléfono').fill('559 555 0188');
  await press(asking, 'Enviar mi solicitud');
  await expect(asking.getByRole('heading', { name: 'Recibimos su solicitud, Ofelia' })).toBeVisible();

  const page = await openPage({ as: pastor, viewport: PHONE });
  await visit(page, '/admin/inbox/meetings');
  await page.getByRole('link', { name: /Unread.*Ofelia Barragán/ }).click();
  await expect(page.getByRole('blockquote')).toHaveText('Mi esposo está enfermo.');
  await expect(page.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:+15595550188');
  await press(page, 'Accept and set a time');
  const year = new Date().getFullYear() + 1;
  await page.getByLabel('Day', { exact: true }).fill(`${year}-07-06`);
  await page.getByLabel('Time', { exact: true }).fill('15:30');
  await expectAccessible(page);
  await press(page, 'Save and send');
  await expect(page.getByText(`July 6, ${year}, 3:30 PM`)).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: /Text.*Su cita es el/ })).toContainText('Sent');
  await expect(page.getByLabel('Status')).toHaveValue('inProgress');
  await expectAccessible(page);
  expect((await fetchCalendar((await site.textTo('+15595550188')).link)).start).toBe(`${year}-07-06T22:30:00.000Z`);
});

test('on Monday the office assigns what came in, keeps a note, answers and closes it', async () => {
  const input = newcomer({ message: '<img src=x> is how I write' });
  await site.guest().mutate(ASK_TO_JOIN, { input });
  const unread = await office.query('{ signUpUnreadCount }');
  const page = await openPage({ as: office });
  await visit(page, '/admin/inbox/signups');
  const menu = page.getByRole('navigation', { name: 'Admin Portal' });
  await expect(menu).toContainText(`Event Signups${unread} unread`);
  await expect(menu).not.toContainText('Meeting Requests');
  const row = page.getByRole('link', { name: input.lastName });
  await row.click();
  await expect(page.getByRole('blockquote')).toHaveText(input.message);
  await expect(menu).not.toContainText(`${unread} unread`);
  await page.getByLabel('Assigned to').selectOption('Olga Office');
  await page.getByLabel('Due date').fill('2020-01-06');
  await press(page, 'Save');
  await expect(page.getByText('Overdue')).toBeVisible();

  await press(page, 'Note');
  await field(page, 'Note for staff').fill('Knows the choir director');
  await press(page, 'Email');
  await expect(field(page, 'Email to')).toHaveValue('');
  await field(page, 'Email to').fill('Can you come on Sunday?');
  await press(page, 'Send email');
  await expect(page.getByRole('listitem').filter({ hasText: 'Can you come' })).toContainText('Sent');
  await press(page, 'Note');
  await press(page, 'Add note');
  await expect(page.getByRole('listitem').filter({ hasText: 'Knows the choir director' })).toBeVisible();
  expect((await site.emailTo(input.email)).text).toContain('Can you come on Sunday?');

  await press(page, 'Mark unread');
  await expect(row).toHaveAccessibleName(/^Unread/);
  await row.click();
  await press(page, 'Mark done');
  await expect(page.getByRole('heading', { name: 'Event Signups' })).toBeVisible();
  await expect(row).toBeHidden();
  await page.getByLabel('Show').selectOption('Done');
  await expect(row).toBeVisible();
});

test('with no email provider, the page says that nothing was sent', async () => {
  const page = await openPage({ baseURL: bare.url });
  await visit(page, '/join-church');
  await field(page, 'First name').fill('Sam');
  await field(page, 'Last name').fill('Lee');
  await field(page, 'Email').fill('sam@example.org');
  await press(page, 'Send my request');
  await expect(page.getByText('no email was sent')).toBeVisible();
  await expect(page.getByText('on its way')).toBeHidden();
});
