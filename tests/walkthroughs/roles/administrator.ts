import { sampleEmail } from '#scripts/demo/accounts.ts';
import { expect } from '../../support/browser.ts';
import { picture } from '../../support/pictures.ts';
import { bothLanguages, PEOPLE, POTLUCK, same, SHIRT, staff, STUDY } from '../support/church.ts';
import { invite } from './first-day.ts';

export async function moveSundayWorship(walk) {
  const admin = await staff(walk, 'admin');
  await admin.goTo('Settings');
  await admin.fill({ Time: '10:45' }, admin.role('group', 'Service 2'));
  await admin.press('Save');
  await admin.sees('Saved');
  await admin.look('settings');
  for (const path of ['/', '/about', '/plan-visit', '/watch']) {
    await admin.open(path);
    await expect(admin.page.getByRole('contentinfo')).toContainText('10:45');
    await expect(admin.page.locator('body')).not.toContainText('11:00');
  }
}

export async function assignWhatCameIn(walk) {
  const admin = await staff(walk, 'admin');
  await admin.look('dashboard');
  await admin.press('… unread signups and messages');
  await admin.look('signups');
  await admin.press(same('…Dana Wojcik…'));
  await admin.fill({
    'Assigned to': same(walk.site.setupLink ? 'Marta Ibáñez' : 'Sample Admin'),
    'Due date': walk.inDays(2),
  });
  await admin.press('Save');
  await admin.look('signup');
  await admin.goTo('Event Signups');
  await admin.fill({ Show: 'Assigned to me' });
  await admin.sees(same('Dana Wojcik'));
}

async function addEvent(admin, title, when, seats?) {
  await admin.goTo('Events');
  await admin.press('New event');
  await admin.fill({ ...bothLanguages('Name', title), ...when });
  await admin.tick('Ask people to RSVP …');
  if (seats) await admin.fill({ Seats: seats });
  await admin.look('new-event');
  await admin.press('Create event');
  await admin.sees('It is on the website.');
  await admin.look('event');
}

async function takeAPhonedRsvp(admin, values) {
  await admin.press('Add someone');
  await admin.fill(values);
  await admin.look('phoned-rsvp');
  await admin.confirm('Sign them up');
  await expect(admin.row(same(values['Last name']))).toBeVisible();
}

export async function postAPotluck(walk) {
  const admin = await staff(walk, 'admin');
  await addEvent(admin, POTLUCK, { Date: walk.inDays(2), Starts: '17:00' }, '60');
  await admin.press('0 of 60 seats');
  await takeAPhonedRsvp(admin, { 'First name': 'Walter', 'Last name': 'Ames', Phone: '831 555 0171', People: '2' });
  await admin.look('attendees');
  await walk.mailbox.arrival('+18315550171', admin.part(POTLUCK));
}

export async function cancelOneWednesday(walk) {
  const admin = await staff(walk, 'admin');
  await addEvent(admin, STUDY, {
    Date: walk.nextWednesday(),
    Starts: '19:00',
    Repeats: { en: 'Every Wednesday', es: '…miércoles' },
  });

  const student = await walk.person('student');
  await student.open('/');
  await student.confirm('Continue as Guest …');
  await student.goTo('Events');
  await student.look('events');
  await student.press({ en: `…${STUDY.en}…`, es: `…${STUDY.es}…` });
  await student.fill({ 'First name': 'Abel', 'Last name': 'Soto', Email: 'abel@example.org' });
  await student.press('I’m coming');
  await student.sees('You’re signed up');

  await admin.press('Cancel date');
  await expect(admin.role('radio', 'Only this date')).toBeChecked();
  await admin.fill(bothLanguages('Reason', { en: 'The pastor is away.', es: 'El pastor está de viaje.' }));
  await admin.look('cancel-date');
  await admin.confirm('Cancel this date');
  await expect(admin.role('button', 'Put it back')).toHaveCount(1);
  await walk.email('abel@example.org', { en: 'The pastor is away.', es: 'El pastor está de viaje.' });
  await student.goTo('Events');
  const dates = student.page
    .getByRole('main')
    .getByRole('link')
    .filter({ hasText: student.part(STUDY) });
  await expect(dates.first()).toContainText(student.part('Cancelled'));
  await expect(dates.nth(1)).not.toContainText(student.part('Cancelled'));
  await student.look('events-after');
}

export async function takeACashOrder(walk) {
  const admin = await staff(walk, 'admin');
  await admin.goTo('Store');
  await admin.look('orders');
  await admin.section('Products');
  await admin.press('Add a product');
  await admin.fill({ ...bothLanguages('Name', SHIRT), Price: '14', 'In stock': '5' });
  await admin.look('new-product');
  await admin.confirm('Save');
  await admin.section('Counter sale');
  await admin.use(admin.role('group', SHIRT).getByRole('button'));
  await admin.fill({ 'Cash received': '20', 'Buyer’s name': PEOPLE[3].name, Email: PEOPLE[3].email });
  await admin.sees('Change: $4.98');
  await admin.look('counter-sale');
  await admin.press('Record sale of $15.02');
  await admin.sees('Recorded: $15.02');
  await walk.email(PEOPLE[3].email, same('$15.02'));
}

export async function writeTheWeeklyEmail(walk) {
  const admin = await staff(walk, 'admin');
  await admin.goTo('Email and texts');
  await admin.look('messages');
  await admin.press('Write a message');
  await admin.fill({
    ...bothLanguages('Subject', { en: 'Saturday’s potluck', es: 'El convivio del sábado' }),
    ...bothLanguages('Message', { en: '# Potluck\nBring a **salad**.', es: '# Convivio\nTraiga una **ensalada**.' }),
  });
  await admin.look('write');
  await admin.press('Save and review');
  await admin.press('Send a test');
  await walk.email(sampleEmail('admin'), { en: '[Test] Saturday’s potluck', es: '[Prueba] El convivio del sábado' });
  await admin.fill({ Day: walk.inDays(30), Time: '08:30' });
  await admin.press('Schedule');
  await admin.sees('It goes on …');
  await admin.fill({ Show: 'Skipped' });
  await expect(admin.row('No email address').first()).toBeVisible();
  await admin.look('scheduled');
}

export async function uploadPhonePhotos(walk) {
  const photos = [];
  for (let number = 0; number < 30; number += 1) {
    const adjust = (image) => image.withMetadata({ orientation: 6 }).modulate({ hue: number * 12 });
    const photo = await picture(`IMG_${4100 + number}.jpg`, { width: 4032, height: 3024, adjust });
    photos.push({ name: photo.name, mimeType: 'image/jpeg', buffer: Buffer.from(await photo.arrayBuffer()) });
  }
  const admin = await staff(walk, 'admin');
  await admin.goTo('Content');
  await admin.look('photos');
  await admin.upload('Choose photos', photos);
  await expect(admin.page.getByText(admin.part('30 of 30 added'))).toBeVisible({ timeout: 240_000 });
  await admin.look('photos-added');
}

export async function removeAVolunteer(walk) {
  const volunteer = await invite(walk, 'volunteer', { en: 'Editor', es: 'Editor' });
  await volunteer.goTo('Content');
  await volunteer.press('… Add a caption …');
  await volunteer.fill(bothLanguages('Caption', { en: 'Baptisms', es: 'Bautismos' }));
  await volunteer.look('caption');
  await volunteer.confirm('Save');

  const admin = await staff(walk, 'admin');
  await admin.goTo('User Management');
  await admin.look('users');
  await admin.press('Manage Noé VOLUNTEER');
  await admin.look('user');
  await admin.press('Disable account');
  await admin.look('disable');
  await admin.confirm('Disable account');
  await expect(admin.row(same('Noé VOLUNTEER'))).toContainText(admin.part('Disabled'));
  await volunteer.goTo('Dashboard');
  await expect(volunteer.role('heading', 'Admin Login')).toBeVisible();
  await volunteer.look('turned-away');

  await admin.press('Manage Noé VOLUNTEER');
  await admin.press('See what they changed');
  await expect(admin.row('Edited a photo')).toHaveCount(1);
  await admin.look('audit');
}
