import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);

const MARKUP = '<img src=x onerror=alert(1)> Buy **now**';

test('members talk live, one reports a reply, and a moderator removes it, mutes its author and locks the topic', async () => {
  const ana = await openPage({ as: await site.as('member', { fullName: 'Ana Ruiz' }), viewport: PHONE });
  await visit(ana, '/community');
  await ana.getByRole('link', { name: 'Go to the discussions' }).click();
  await button(ana, 'Start a topic').click();
  await field(ana, 'Title').fill('A crib to spare?');
  await field(ana, 'What would you like to say?').fill('Due in Marhc');
  await button(ana, 'Post').click();
  await button(ana, 'Options for the post by Ana Ruiz').click();
  await button(ana, 'Edit').click();
  await field(ana, 'What would you like to say?').fill('Due in March');
  await button(ana, 'Save').click();
  await expect(ana.getByRole('article')).toContainText(/edited.*Due in March/);

  const bo = await openPage({ as: await site.as('member', { fullName: 'Bo Yang' }) });
  await visit(bo, '/community/discussions');
  await bo.getByRole('link', { name: /A crib to spare/ }).click();
  await button(bo, 'Amen').click();
  await field(bo, 'Your reply').fill(MARKUP);
  await button(bo, 'Reply').click();
  await expect(field(bo, 'Your reply')).toHaveValue('');
  await expect(ana.getByText(MARKUP)).toBeVisible();
  await expect(button(ana, 'Amen 1')).toHaveAttribute('aria-pressed', 'false');

  await button(ana, 'Options for the post by Bo Yang').click();
  await button(ana, 'Report').click();
  await ana.getByRole('radio', { name: 'It is spam or a scam' }).check();
  await expectAccessible(ana);
  await button(ana, 'Report').click();
  await expect(ana.getByText('You reported this')).toBeVisible();

  const desk = await openPage({ as: await site.as('moderator') });
  await visit(desk, '/admin/moderation');
  await expect(desk.getByText(MARKUP)).toBeVisible();
  await button(desk, 'Mute the author').click();
  await button(desk, '7 days').click();
  await expect(desk.getByRole('dialog')).toHaveCount(0);
  await button(desk, 'Remove').click();
  await button(desk.getByRole('dialog'), 'Remove').click();
  await expect(desk.getByText('Nothing here')).toBeVisible();
  await expect(ana.getByText('A moderator removed this.')).toBeVisible();
  await expect(bo.getByText('A moderator has paused your posting')).toBeVisible();

  await desk.getByRole('link', { name: 'Topics', exact: true }).click();
  await desk.getByRole('link', { name: 'A crib to spare?' }).click();
  await button(desk, 'Lock').click();
  await expect(ana.getByText('This topic is locked')).toBeVisible();
});

test("an editor's announcement leads the community page", async () => {
  const page = await openPage({ as: await site.as('editor') });
  await visit(page, '/admin/content/community');
  await button(page, 'Add an announcement').click();
  await field(page, 'Title (Spanish)').fill('Día de campo');
  await field(page, 'Text (Spanish)').fill('Traiga **su silla**');
  await button(page, 'Save').click();
  await button(page, 'Edit Día de campo').click();
  await field(page, 'Title (English)').fill('Picnic');
  await button(page, 'Save').click();
  await expect(button(page, 'Edit Picnic')).toBeVisible();

  const guest = await openPage({ viewport: PHONE });
  await visit(guest, '/community?lng=es');
  const news = guest.locator('#announcements article');
  await expect(news.first().getByRole('heading')).toHaveText('Día de campo');
  await expect(news.first().locator('strong')).toHaveText('su silla');
  await button(guest, 'Ver más anuncios').click();
  await expect(news).toHaveCount(4);
});
