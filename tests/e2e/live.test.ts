import { beforeEach, test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { addStream, say } from '../support/sermons.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

beforeEach(async () => {
  await site.sql('DELETE FROM live_stream');
  site.services.publicCache.clear();
});

const lines = (page) => page.getByRole('log').getByRole('listitem');

/** Opens a page and waits until it follows the site, so that what it shows next can only have been pushed. */
async function visitAndListen(page, path) {
  const listening = page.waitForResponse(/\/graphql\/stream/);
  await visit(page, path);
  await listening;
}

test('the pastor pastes a link on a phone, goes live, and afterwards turns it into a sermon', async () => {
  const [home, viewer] = [await openPage(), await openPage({ viewport: PHONE })];
  await Promise.all([visitAndListen(home, '/'), visitAndListen(viewer, '/watch')]);
  await expect(viewer.getByRole('heading', { name: 'Live Streaming Coming Soon' })).toBeVisible();
  await expect(viewer.getByRole('link', { name: /Hear the latest sermon/ })).toBeVisible();

  const pastor = await openPage({ as: await site.as('pastor'), viewport: PHONE });
  await visit(pastor, '/admin/content/live');
  await button(pastor, 'New stream').click();
  await field(pastor, 'Link to the stream').fill('https://youtube.com/live/Ab3_dE6-gH9?feature=share');
  await button(pastor, 'Go live').click();

  const mark = home.getByRole('banner').getByRole('link', { name: 'We are live. Watch now' });
  await expect(mark).toBeVisible();
  await expect(home.getByRole('heading', { name: 'We Are Live Now' })).toBeVisible();
  await viewer.route('https://www.youtube-nocookie.com/embed/Ab3_dE6-gH9?*', (route) =>
    route.fulfill({ body: `Playing for ${route.request().headers().referer}` }),
  );
  await button(viewer, 'Join the service').click();
  await expect(viewer.frameLocator('iframe').getByText(`Playing for ${site.url}/`)).toBeVisible();

  await button(pastor, 'End the stream').click();
  await button(pastor.getByRole('dialog'), 'End the stream').click();
  await expect(mark).toHaveCount(0);
  await expect(viewer.getByRole('heading', { name: 'We are not live right now' })).toBeVisible();
  await button(pastor, 'Publish as a sermon').click();
  await pastor.getByRole('link', { name: 'Edit its sermon' }).click();
  await expect(pastor.getByLabel(/^Video link/)).toHaveValue('https://www.youtube.com/watch?v=Ab3_dE6-gH9');
  await visit(viewer, '/sermons');
  await expect(viewer.getByRole('heading', { level: 3 }).first()).toHaveText('Worship Service');
});

test('after the countdown members write, guests read, a dropped connection catches up, and a moderator mutes', async () => {
  const pastor = await site.as('pastor');
  const stream = await addStream(pastor, { start: { day: '2099-01-04', time: '11:00' } });
  const guest = await openPage({ allow: /ERR_INTERNET_DISCONNECTED/ });
  await visitAndListen(guest, '/watch');
  await expect(guest.getByRole('timer')).toContainText(/\d+days/);
  await pastor.mutate(mutation('liveStreamStart', { id: 'ID!' }), stream);
  await expect(guest.getByRole('link', { name: 'Sign in to write' })).toBeVisible();

  const member = await openPage({ as: await site.as('member', { fullName: 'Rosa Peña' }), viewport: PHONE });
  await visit(member, '/watch');
  const box = field(member, 'Write a message');
  await box.fill('<b>Amén</b>');
  await box.press('Enter');
  await expect(lines(guest)).toHaveText([/Rosa P\..*<b>Amén<\/b>/]);
  await expect(box).toHaveValue('');

  await guest.context().setOffline(true);
  await say(pastor, stream.id, 'Welcome');
  await expect(lines(member)).toHaveCount(2);
  await guest.context().setOffline(false);
  await expect(lines(guest)).toHaveText([/Amén/, /Church team.*Welcome/]);

  const staff = await site.as('moderator');
  const moderator = await openPage({ as: staff.with({ token: staff.memberToken }) });
  await visit(moderator, '/watch');
  await button(moderator, 'Moderate the message from Rosa P.').click();
  await expect(button(moderator, 'Remove')).toBeVisible();
  await button(moderator, 'Mute the author').click();
  await button(moderator, '1 day').click();
  await expect(lines(guest)).toHaveText([/Welcome/]);
  await box.fill('Hello?');
  await box.press('Enter');
  await expect(member.getByText('A moderator has paused your messages until')).toBeVisible();
  await expectAccessible(member);
  await visit(moderator, '/admin/chat/muted');
  await button(moderator, 'Let them write: Rosa Peña').click();
  await expect(moderator.getByText('They can write again.')).toBeVisible();
  await box.press('Enter');
  await expect(lines(guest)).toHaveText([/Welcome/, /Hello\?/]);
});

test('a page returns by itself after the server drops it, and lets go of its connection while hidden', async () => {
  const pastor = await site.as('pastor');
  const { id } = await addStream(pastor);
  const page = await openPage();
  const open = new Set();
  page.on('request', (request) => request.url().includes('/graphql/stream') && open.add(request));
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => open.delete(request));
  await visitAndListen(page, '/watch');
  await site.sql(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN topic'`,
  );
  await say(pastor, id, 'Said in the gap');
  await expect(lines(page)).toHaveText([/Said in the gap/]);
  await expect.poll(() => open.size).toBe(1);

  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await expect.poll(() => open.size).toBe(0);
  await say(pastor, id, 'Said while hidden');
  await setHidden(false);
  await expect(lines(page)).toHaveText([/gap/, /Said while hidden/]);
});

test('a member reports a chat message, and a moderator removes it from the portal', async () => {
  const { id } = await addStream(await site.as('pastor'));
  await say(await site.as('member', { fullName: 'Sam Seller' }), id, 'Cheap watches');
  const member = await openPage({ as: await site.as('member'), viewport: PHONE });
  const desk = await openPage({ as: await site.as('moderator') });
  await visit(member, '/watch');
  await button(member, 'Report the message from Sam S.').click();
  await member.getByRole('radio', { name: 'It is spam or a scam' }).check();
  await button(member, 'Report').click();
  await expect(member.getByText('A moderator will look at it.')).toBeVisible();
  await visit(desk, '/admin/chat?show=reported');
  await expect(desk.getByText('Spam or a scam')).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Remove').click();
  await expect(desk.getByText('No messages')).toBeVisible();
  await expect(lines(member)).toHaveCount(0);
});
