import { expect } from '../../support/browser.ts';
import { readCalendar } from '../../support/inbox.ts';
import { CHURCH, same } from '../support/church.ts';
import { ZONE } from '../support/walk.ts';

export async function planAVisit(walk) {
  const visitor = await walk.person('visitor');
  await visitor.open('/');
  await visitor.sees('Continue as Member');
  await visitor.look('welcome');
  await visitor.confirm('Continue as Guest …');
  await visitor.sees({ en: '10:45 AM', es: '10:45 a. m.' });
  await visitor.look('home');

  const context = visitor.page.context();
  await context.route('https://www.google.com/maps/**', (route) => route.fulfill({ body: 'A map' }));
  const [map] = await Promise.all([context.waitForEvent('page'), visitor.press('Get Directions')]);
  await expect(map).toHaveURL(/destination=.*48%20Olive%20Ave.*Salinas/);
  await map.close();

  await visitor.press('Plan Your Visit');
  await visitor.look('plan-visit');
  await visitor.press('Choose a date');
  await visitor.fill({ Children: '2', "Children's ages": '4, 9', 'First name': 'Dana', 'Last name': 'Wojcik' });
  await visitor.press('Plan my visit');
  await expect(await visitor.field('Email')).toBeFocused();
  await visitor.look('plan-visit-incomplete');
  await visitor.fill({ Email: 'dana@example.org' });
  await visitor.press('Plan my visit');
  await visitor.sees('See you soon, Dana');
  await visitor.look('visit-planned');
  const saved = readCalendar(await visitor.download('Add to my calendar'));
  expect(
    new Date(saved.start).toLocaleString('en-US', {
      timeZone: ZONE,
      weekday: 'long',
      hour: 'numeric',
      minute: 'numeric',
    }),
  ).toMatch(/^Sunday 10:45\sAM$/);
  const email = await walk.email('dana@example.org', { en: `Your visit to ${CHURCH}`, es: `Su visita a ${CHURCH}` });
  expect(readCalendar(await email.attachment())).toEqual(saved);

  await visitor.sees(same(walk.language === 'es' ? 'HOGAR' : 'HOME'));
  await walk.mailbox.textChurch('831 555 0133', walk.language === 'es' ? 'HOGAR' : 'HOME');
  await walk.mailbox.arrival('+18315550133', visitor.part({ en: 'Welcome', es: 'bienvenida' }));
}
