import { test } from 'vitest';
import { checkInUrl } from '#server/modules/events/queries/registrations.ts';
import {
  button,
  expect,
  expectAccessible,
  field,
  PHONE,
  startBrowser,
  visit,
  withoutLiveStream,
} from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { addEvent, datesOf, remindAt, RSVP_CREATE, rsvpAsGuest, someone } from '../support/events.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

test('a member RSVPs in Spanish for herself and three grandchildren, and cancels from the reminder', async () => {
  const event = await addEvent(
    office,
    { day: inDays(3), startTime: '17:00' },
    { title: { en: 'Posada', es: 'Posada del barrio' }, capacity: 6 },
  );
  const member = await site.as('member', { fullName: 'Ofelia Barragán', language: 'es' });
  const page = await openPage({ as: member, viewport: PHONE });
  await visit(page, '/events?lng=es');
  await page.getByRole('link', { name: /Posada del barrio.*5:00\sp\.\sm\./ }).click();
  await expect(page.getByText('Sesión iniciada como')).toBeVisible();
  await field(page, '¿Cuántos vienen?').selectOption('4');
  await button(page, 'Sí, vamos').dblclick();
  await expect(page.getByRole('heading', { name: 'Ya tiene su lugar' })).toBeVisible();
  await expect(page.getByRole('img', { name: /código QR/ })).toBeVisible();
  await expectAccessible(page);
  expect((await site.emailTo(member.account.email)).text).toContain('4 personas');
  expect((await datesOf(office, event))[0].seatsLeft).toBe(2);

  await page.close();
  await remindAt(site, `${inDays(2)}T20:00Z`);
  const reminder = await site.emailTo(member.account.email);
  expect(reminder.subject).toBe('Mañana: Posada del barrio');
  const signedOut = await openPage({ viewport: PHONE });
  await visit(signedOut, reminder.link);
  await button(signedOut, 'Cancelar mi inscripción').click();
  await button(signedOut, 'Sí, cancelarla').click();
  await expect(signedOut.getByRole('heading', { name: 'Su inscripción se canceló' })).toBeVisible();
  expect((await datesOf(await site.as('office'), event))[0].seatsLeft).toBe(6);
});

test('a guest who starts for two while another takes one of the two seats is told, and offered the waitlist', async () => {
  const event = await addEvent(office, { day: inDays(4), startTime: '18:00' }, { capacity: 2 });
  const page = await openPage({ viewport: PHONE });
  await visit(page, `/events/${event.slug}`);
  await page.getByRole('link', { name: 'Save your place' }).click();
  await expect(field(page, 'First name')).toBeInViewport();
  await field(page, 'First name').fill('Abel');
  await field(page, 'Last name').fill('Soto');
  await field(page, 'Email').fill('abel@example.org');
  await field(page, 'How many are coming?').selectOption('2');
  await rsvpAsGuest(site, event.date);
  await button(page, 'We’re coming').click();
  await expect(page.getByText('There are not enough seats for everyone. Seats left: 1.')).toBeVisible();
  await button(page, 'Join the waitlist').click();
  await expect(page.getByText('You are number 1 in line.')).toBeVisible();
  expect((await datesOf(office, event))[0].seatsLeft).toBe(1);
});

test('the office posts a potluck in both languages, adds someone who phoned, and checks two parties in', async () => {
  const page = await openPage({ as: office });
  await visit(page, '/admin/events');
  await page.getByRole('link', { name: 'New event' }).click();
  await page.locator('[name="title.en"]').fill('Harvest potluck');
  await page.locator('[name="title.es"]').fill('Convivio de la cosecha');
  await field(page, 'Date').fill(inDays(9));
  await field(page, 'Starts').fill('12:30');
  await page.getByRole('checkbox', { name: /Ask people to RSVP/ }).check();
  await page.locator('[name=capacity]').fill('40');
  await button(page, 'Add a question').click();
  await page.locator('[name="questions.0.label.en"]').fill('What will you bring?');
  await button(page, 'Create event').click();
  await page.getByRole('link', { name: '0 of 40 seats' }).click();

  await button(page, 'Add someone').click();
  await field(page, 'First name').fill('Walter');
  await field(page, 'Last name').fill('Ames');
  await page.locator('[name=phone]').fill('559 555 0171');
  await field(page, 'People').fill('2');
  await page.getByRole('textbox', { name: /What will you bring/ }).fill('Peach cobbler');
  await button(page, 'Sign them up').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Walter Ames' })).toContainText('Peach cobbler');
  expect((await site.textTo('+15595550171')).body).toContain('You are signed up: Harvest potluck');

  const event = await site
    .guest()
    .with({ language: 'es' })
    .query('{ event(slug: "harvest-potluck") { title date { id } } }');
  expect(event.title).toBe('Convivio de la cosecha');
  const rsvp = await rsvpAsGuest(site, event.date, { partySize: 3 });
  const door = await openPage({ as: office, viewport: PHONE });
  await visit(door, checkInUrl(site.ctx(), rsvp));
  await button(door, 'Check in: Ana Vega').click();
  await expect(door.getByText('3 of 5 here')).toBeVisible();
  await door.getByRole('link', { name: 'See the whole list' }).click();
  await door.getByRole('searchbox', { name: 'Search' }).last().fill('walt');
  await expect(door.getByText('Ana Vega')).toBeHidden();
  await button(door, 'Check in: Walter Ames').click();
  await expect(door.getByText('5 of 5 here')).toBeVisible();
  await expectAccessible(door);
});

test('the office cancels only next Wednesday’s study, and the month shows the rest as they were', async () => {
  const {
    id,
    slug,
    comingDates: [next, following],
  } = await site.guest().query('{ event(slug: "wednesday-night-bible-study") { id slug comingDates { id day } } }');
  const contact = someone();
  await site.guest().with({ language: 'es' }).mutate(RSVP_CREATE, { dateId: next.id, input: { contact } });
  await site.emailTo(contact.email);
  const page = await openPage({ as: office });
  await visit(page, `/admin/events/${id}`);
  await page.getByRole('button', { name: 'Cancel date' }).first().click();
  await expect(page.getByRole('radio', { name: 'Only this date' })).toBeChecked();
  await page.locator('[name="note.es"]').fill('El pastor está de viaje.');
  await button(page, 'Cancel this date').click();
  await expect(page.getByRole('button', { name: 'Put it back' })).toHaveCount(1);
  expect(await site.emailTo(contact.email)).toMatchObject({
    subject: 'Cancelado: Estudio bíblico del miércoles',
    text: expect.stringContaining('de viaje'),
  });

  const guest = await openPage();
  for (const [date, words] of [
    [next, 'Cancelled'],
    [following, '7:00 PM'],
  ]) {
    await visit(guest, `/events?view=month&month=${date.day.slice(0, 7)}`);
    const cell = guest.getByRole('cell').filter({ has: guest.locator(`time[datetime="${date.day}"]`) });
    await expect(cell.locator(`a[href^="/events/${slug}"]`)).toContainText(words);
  }
  await expectAccessible(guest);
});

test('on a slow line, the RSVP form stays in view while its code is on its way', async () => {
  const event = await addEvent(office, { day: inDays(5), startTime: '18:00' }, { title: { en: 'Choir supper' } });
  const page = await openPage();
  await withoutLiveStream(page);
  const { promise: codeIsSent, resolve: sendCode } = Promise.withResolvers();
  await page.route('**/assets/rsvp-panel-*.js', (route) => codeIsSent.then(() => route.continue()));
  await page.goto(`/events/${event.slug}`, { waitUntil: 'domcontentloaded' });
  const heading = await page.getByRole('heading', { name: 'Will you come?' }).elementHandle();
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  expect(await heading.isVisible()).toBe(true);
  sendCode();
  await page.waitForLoadState('networkidle');
  expect(await heading.isVisible()).toBe(true);
});
