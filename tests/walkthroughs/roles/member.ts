import { instantOf } from '#platform/time/wall-clock.ts';
import { expect } from '../../support/browser.ts';
import { OFELIA, POTLUCK, same, signInByText } from '../support/church.ts';
import { ZONE } from '../support/walk.ts';
import { otherThan } from '../support/words.ts';
import { SERMON } from './pastor.ts';

const PSALM = { en: 'Psalm 23', es: 'Salmo 23' };
const FIRST_VERSE = { en: 'my shepherd', es: 'mi pastor' };

/** Her phone is set to the language that she does not read. */
const phoneOfOfelia = (walk) => walk.person('ofelia', { deviceLanguage: otherThan(walk.language) });

/** Back at the home page, where she is still signed in. */
export async function ofelia(walk) {
  const member = await phoneOfOfelia(walk);
  await member.open('/');
  await expect(member.role('button', 'Account …').or(member.role('link', 'Account …'))).toBeVisible();
  return member;
}

export async function arriveByText(walk) {
  await walk.mailbox.textChurch(OFELIA.phone, walk.language === 'es' ? 'HOGAR' : 'HOME');
  const member = await phoneOfOfelia(walk);
  await member.open((await walk.mailbox.arrival(OFELIA.phone, /plan-visit/)).link);
  await member.look('landing');
  await member.confirm('Continue as Guest …');
  await signInByText(walk, member, OFELIA.phone);
  await member.look('signed-in');
}

export async function hearTheSermon(walk) {
  const member = await ofelia(walk);
  await member.press('Hear the latest sermon …');
  await member.press('Play');
  await expect(member.role('heading', SERMON)).toBeVisible();
  await expect.poll(() => member.page.locator('audio').evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
  await member.look('sermon');
}

export async function askForPrayerAndAMeeting(walk) {
  const member = await ofelia(walk);
  await member.goTo('Prayer');
  await member.look('prayer-wall');
  await member.press('Ask for prayer');
  await member.fill({ 'How can we pray for you?': 'Por la salud de mi esposo' });
  await member.tick('Pastors only …');
  await member.look('ask-for-prayer');
  await member.press('Send my request');
  await member.sees('Sent to the pastors');
  await member.look('prayer-sent');

  await member.press('Meet a Pastor', member.page.getByRole('contentinfo'));
  await member.fill({ 'What is on your heart?': 'Mi esposo está enfermo.' });
  await member.look('meet-a-pastor');
  await member.press('Send my request');
  await member.sees('We have your request, Ofelia');
}

export async function bringTheGrandchildren(walk) {
  const member = await ofelia(walk);
  await member.goTo('Events');
  await member.press({ en: `…${POTLUCK.en}…`, es: `…${POTLUCK.es}…` });
  await member.fill({ 'How many are coming?': '4 people' });
  await member.look('potluck');
  await member.press('We’re coming');
  await member.sees('You’re signed up');
  await member.look('signed-up');
}

export async function readThePsalm(walk) {
  const member = await ofelia(walk);
  await member.goTo('Bible Tools');
  await member.look('study');
  await member.fill({ 'A passage, or words to find': PSALM[walk.language] });
  await member.page.keyboard.press('Enter');
  await member.sees(FIRST_VERSE);
  await member.press('Larger text');
  await member.press('Larger text');
  await member.press('Bookmark this chapter');
  await expect.poll(() => member.page.evaluate(() => localStorage.getItem('ff.unsentEntries'))).toBeNull();
  await member.look('psalm');
}

export async function giveMonthly(walk) {
  const member = await ofelia(walk);
  await member.goTo('Give');
  await member.tick('Monthly');
  await member.press('$20');
  await member.look('give');
  await member.press('Give $20 every month');
  await member.press({ en: 'Pay by card', es: 'Pagar con tarjeta' });
  await member.sees('Thank you for your gift');
  await member.look('thanks');
  await walk.mailbox.arrival(OFELIA.phone, /\$20/);
}

export async function cancelFromTheReminder(walk) {
  await walk.site.moveClockTo(instantOf(walk.inDays(1), '12:00', ZONE));
  const member = await phoneOfOfelia(walk);
  const reminder = member.part({ en: `Tomorrow: ${POTLUCK.en}`, es: `Mañana: ${POTLUCK.es}` });
  await member.open((await walk.mailbox.arrival(OFELIA.phone, reminder, 240_000)).link);
  await member.look('rsvp');
  await member.press('Cancel my RSVP');
  await member.look('cancel-rsvp');
  await member.confirm('Yes, cancel it');
  await member.sees('Your RSVP is cancelled');
  await member.look('rsvp-cancelled');
}

export async function comeBackNextWeek(walk) {
  await walk.site.moveClockTo(instantOf(walk.inDays(8), '12:00', ZONE));
  const member = await ofelia(walk);
  await member.goTo('Bible Tools');
  await member.look('study');
  await member.press(PSALM, member.role('navigation', 'Your bookmarks'));
  await expect(member.page.getByText(member.part(FIRST_VERSE)).first()).toHaveCSS('font-size', '32px');

  await member.goTo('Prayer');
  await member.press('My requests');
  await member.sees(same('Por la salud de mi esposo'));
  await member.press('Open my request');
  await member.press('Mark as answered');
  await member.look('answer');
  await member.confirm('It was answered');
  await member.sees('Answered');
  await member.look('answered');

  await member.goTo('Give');
  await member.press('Your gifts and statements');
  await member.sees('$20 every month');
  await member.look('her-giving');
  await member.press('Stop this gift');
  await member.look('stop-gift');
  await member.confirm('Yes, stop it');
  await member.sees('You have no recurring gift. To start one, choose weekly or monthly when you give.');
}
