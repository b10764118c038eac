import { expect } from '../../support/browser.ts';
import { MUSIC_PATH } from '../../support/sermons.ts';
import { bothLanguages, OFELIA, same, staff } from '../support/church.ts';

export const SERMON = { en: 'The Mustard Seed', es: 'La semilla de mostaza' };

export async function goLive(walk) {
  const viewer = await walk.person('visitor');
  await viewer.open('/');
  await viewer.goTo('Watch Live');
  await viewer.sees('Live Streaming Coming Soon');
  await viewer.look('watch');

  const pastor = await staff(walk, 'pastor');
  await pastor.look('dashboard');
  await pastor.goTo('Content');
  await pastor.section('Live');
  await pastor.press('New stream');
  await pastor.fill({ 'Link to the stream': 'https://youtube.com/live/Ab3_dE6-gH9?feature=share' });
  await pastor.look('new-stream');
  await pastor.confirm('Go live');
  await pastor.look('live');
  await viewer.sees('Join the service');
  await viewer.look('watch-live');

  await pastor.press('End the stream');
  await pastor.confirm('End the stream');
  await pastor.press('Publish as a sermon');
  await pastor.press('Edit its sermon');
  await pastor.fill(bothLanguages('Title', SERMON));
  await pastor.upload('Choose an audio file', MUSIC_PATH);
  await pastor.sees('Remove the audio');
  await pastor.look('sermon');
  await pastor.confirm('Save');
  await viewer.goTo('Sermons');
  await viewer.sees(SERMON);
  await viewer.look('sermons');
}

export async function scheduleAGuide(walk) {
  const title = { en: 'Running away', es: 'La huida' };
  const pastor = await staff(walk, 'pastor');
  await pastor.goTo('Content');
  await pastor.section('Studies');
  await pastor.press('Add a guide');
  await pastor.fill({
    ...bothLanguages('Title', title),
    'Day of the study': walk.nextWednesday(),
    Passage: 'Jonás 1',
    ...bothLanguages('Question 1', { en: 'Why does Jonah run?', es: '¿Por qué huye Jonás?' }),
  });
  await pastor.tick('Schedule');
  await pastor.fill({ 'Publish on': walk.inDays(2), 'Publish at': '06:00' });
  await pastor.look('guide');
  await pastor.confirm('Save');
  await expect(pastor.row(title)).toContainText(pastor.part('Scheduled: …'));
  await pastor.look('guides');
}

export async function answerOfelia(walk) {
  const pastor = await staff(walk, 'pastor');
  await pastor.goTo('Prayer Requests');
  await pastor.look('prayer-requests');
  await pastor.press(same(`…${OFELIA.name}…`));
  await pastor.sees('Pastors only');
  await expect(pastor.role('link', 'Call (831) 555-0142')).toHaveAttribute('href', `tel:${OFELIA.phone}`);
  await pastor.look('prayer-request');
  await pastor.press('Mark as reviewed');

  await pastor.goTo('Meeting Requests');
  await pastor.look('meetings');
  await pastor.press(same(`…${OFELIA.name}…`));
  await pastor.press('Accept and set a time');
  await pastor.fill({ Day: walk.inDays(4), Time: '15:30' });
  await pastor.look('accept-meeting');
  await pastor.confirm('Save and send');
  await pastor.look('meeting');
  await walk.mailbox.arrival(OFELIA.phone, pastor.part({ en: 'Your meeting is on…3:30', es: 'Su cita es el…3:30' }));
}
