import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addGroup, ADDRESS, leaderViewOf, enrol, GROUP } from '../support/groups.ts';
import { addPerson } from '../support/people.ts';
import { picture } from '../support/pictures.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const firstButton = (page, name) => page.getByRole('button', { name }).first();
const region = (page, name) => page.getByRole('region', { name });

async function submit(page, label) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a leader on a phone approves a request, takes attendance, posts the guide and moves a meeting to a home', async () => {
  const group = await addGroup(office, { admission: 'request', topic: 'seniors', homeAddress: null });
  const leader = await enrol(site, office, group, 'Lia Leader', { isLeader: true });
  await site.sql(
    `INSERT INTO occurrence (type, group_id, day, end_day, rule_day, start_time, end_time)
     SELECT 'meeting', $1, day, day, day, '19:00', '20:30' FROM (SELECT current_date - 7 AS day) each`,
    [group.id],
  );
  const ana = await site.as('member', { fullName: 'Ana Ruiz' });

  const hers = await openPage({ as: ana, viewport: PHONE });
  await visit(hers, '/community/groups');
  await field(hers, 'Topic').selectOption('Seniors');
  await expect(hers.getByText('1 group', { exact: true })).toBeVisible();
  await hers.getByRole('link', { name: /Romans/ }).click();
  await hers.getByLabel('A word for the leader').fill('I live nearby');
  await button(hers, 'Ask to join').click();
  await expect(hers.getByText('Your request is with the leader')).toBeVisible();

  const page = await openPage({ as: leader, viewport: PHONE });
  await visit(page, (await site.emailTo(leader.account.email)).link);
  await expect(page.getByRole('heading', { level: 1, name: 'Romans' })).toBeVisible();
  await visit(page, '/community/groups');
  await page.getByRole('link', { name: /^Lead Romans\s*1 request/ }).click();
  await expect(region(page, 'Asking to join')).toContainText('I live nearby');
  await button(page, 'Approve Ana Ruiz').click();
  await expect(region(page, 'People (2)')).toContainText('Ana Ruiz');

  await page
    .getByRole('button', { name: /^Take attendance/ })
    .last()
    .click();
  await page.getByRole('checkbox', { name: 'Ana Ruiz' }).check();
  await expectAccessible(page);
  await submit(page, 'Save');
  await expect(region(page, 'Attendance')).toContainText('1 came');

  await visit(hers, `/community/groups/${group.id}`);
  await expect(hers.getByText('has not posted a guide')).toBeVisible();
  await button(page, 'Post the guide').click();
  await page.getByLabel('Your own notes or questions').fill('Read <b>Romans 8</b>');
  await submit(page, 'Post');
  await expect(hers.getByText('Read <b>Romans 8</b>')).toBeVisible();

  await button(page, 'Add a meeting').click();
  await expect(field(page, 'Time')).toHaveValue('19:00');
  await submit(page, 'Cancel');
  await firstButton(page, /^Change the meeting/).click();
  await page.getByLabel('Another place').fill('Rosa’s home');
  await page.getByLabel('Its address').fill(ADDRESS);
  await submit(page, 'Save and tell the group');
  await expect(hers.getByRole('link', { name: 'Get directions' })).toHaveAttribute('href', /41%20Quince%20Court/);
  await expectAccessible(hers);
  const [download] = await Promise.all([hers.waitForEvent('download'), button(hers, 'Add to my calendar').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('SUMMARY:Romans');

  const stranger = await openPage({ as: await site.as('member'), viewport: PHONE });
  await visit(stranger, `/community/groups/${group.id}`);
  await expect(button(stranger, 'Ask to join')).toBeVisible();
  expect(await stranger.content()).not.toMatch(/Quince|Rosa’s home/);

  await button(page, 'Message the group').click();
  await field(page, 'Message').fill('Bring a chair');
  await submit(page, 'Send');
  await expect(hers.getByText('Bring a chair')).toBeVisible();

  await button(page, 'Options for Ana Ruiz').click();
  await button(page, 'Remove from the group').click();
  await submit(page, 'Remove from the group');
  await expect(button(hers, 'Ask to join')).toBeVisible();
  await expect(hers.getByText(ADDRESS)).toHaveCount(0);
});

test('the office sets up a private group, whose leader invites a member and hands it over', async () => {
  const lia = await site.as('member', { fullName: 'Lía Peña' });
  await lia.mutate(GROUP.join, { id: (await addGroup(office)).id });
  await addPerson(office, 'Rosa Muñoz');
  const portal = await openPage({ as: office });
  await visit(portal, '/admin/groups');
  await button(portal, 'Add a group').click();
  await field(portal, 'Name (Spanish)').fill('Consuelo');
  await portal.getByRole('radio', { name: /^Private/ }).check();
  await portal.getByLabel('Most people').fill('a few');
  await portal.locator('input[type=file]').setInputFiles({
    name: 'circle.png',
    mimeType: 'image/png',
    buffer: Buffer.from(await (await picture('circle.png')).arrayBuffer()),
  });
  await expect(button(portal, 'Remove the picture')).toBeVisible();
  await button(portal, 'Save').click();
  await expect(portal.getByText('Use a number from 2 to 500.')).toBeVisible();
  await portal.getByLabel('Most people').fill('8');
  await submit(portal, 'Save');
  for (const name of ['Rosa Muñoz', 'Lía Peña']) {
    await button(portal, 'Add a person').click();
    await field(portal.getByRole('dialog'), 'Name').fill(name);
    await firstButton(portal.getByRole('dialog'), name).click();
    await button(portal, 'Sign them up').click();
    await expect(portal.getByRole('dialog')).toHaveCount(0);
  }
  await button(portal, 'Options for Lía Peña').click();
  await button(portal, 'Make a leader').click();
  await expect(portal.getByText('No leader of this group can sign in')).toHaveCount(0);
  const id = portal.url().split('/').at(-1);

  const bo = await site.as('member', { fullName: 'Bo Yang' });
  const page = await openPage({ as: lia, viewport: PHONE });
  await visit(page, `/community/groups/${id}/lead?lng=es`);
  await button(page, 'Invitar a alguien').click();
  await field(page, 'Su correo o celular').fill(bo.account.email);
  await submit(page, 'Invitar');

  // The server renders it as a guest, to whom a private group does not exist.
  const his = await openPage({ as: bo, viewport: PHONE, allow: /status of 404/ });
  await visit(his, (await site.emailTo(bo.account.email)).link);
  await button(his, 'Accept the invitation').click();
  await expect(region(his, 'Who is in the group')).toContainText('Rosa Muñoz');

  await button(page, 'Opciones para Bo Yang').click();
  await button(page, 'Entregarle el grupo').click();
  await submit(page, 'Entregarle el grupo');
  await expect(his.getByRole('link', { name: 'Lead this group' })).toBeVisible();
  await button(page, 'Salir del grupo').click();
  await submit(page, 'Salir del grupo');
  await expect(page).toHaveURL('/community/groups');
  expect((await leaderViewOf(office, { id })).roster).toMatchObject([
    { name: 'Bo Yang', isLeader: true },
    { name: 'Rosa Muñoz' },
  ]);
});
