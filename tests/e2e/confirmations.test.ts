import { test } from 'vitest';
import { CUT_OFF, loseNextAnswer } from '../support/bad-connection.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { PERSON_DELETE } from '../support/people.ts';
import { reachOf, recordHolds } from '../support/record-holds.ts';
import { enrolTwoFactor, totp } from '../support/sign-in.ts';
import { PASSWORD, startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const { office, treasurer, donor } = await recordHolds(site);

test('the treasurer refuses one record on its donor’s page, and confirms the rest at once', async () => {
  const [doubtful] = [await donor({}, office), await donor({}, office), await donor({}, office)];
  const page = await openPage({ as: treasurer, viewport: PHONE });
  await visit(page, `/admin/giving/donors/${doubtful.id}`);
  await button(page, `Refuse ${doubtful.name}`).click();
  await button(page.getByRole('dialog'), 'Refuse').click();
  await expect(page.getByText('Are these details really theirs?')).toHaveCount(0);
  await visit(page, '/admin/confirmations');
  await button(page, 'Confirm these 2').click();
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
  await page.getByRole('tab', { name: 'Refused' }).click();
  await expect(button(page, `Confirm ${doubtful.name}`)).toBeVisible();
  await expectAccessible(page);
});

test('the treasurer moves the gifts of a deleted duplicate to the record that stayed', async () => {
  const rosa = await donor();
  const twin = await donor({ lastName: rosa.lastName });
  await office.mutate(PERSON_DELETE, { id: twin.id });
  const page = await openPage({ as: treasurer });
  await visit(page, `/admin/giving/donors/${twin.id}`);
  await button(page, 'Move everything to another record').click();
  await button(page, 'Move').click();
  await expect(page.getByText('Choose the donor from the list')).toBeVisible();
  await field(page, 'The record to keep').fill(rosa.name);
  await expect(page.getByRole('option', { name: twin.email })).toContainText('Deleted record');
  await page.getByRole('option', { name: rosa.email }).click();
  await button(page, 'Move').click();
  await expect(page).toHaveURL(new RegExp(rosa.id));
  await expect(page.getByText('$15,540.02')).toBeVisible();
});

test('an administrator who merges a waiting namesake is told what waits, and what refusing leaves', async () => {
  const member = await donor({ status: 'member', phone: '559 555 0171' });
  await site.sql('UPDATE person SET email = NULL WHERE id = $1', [member.id]);
  await reachOf(await site.as('stranger', { fullName: member.name }));
  const page = await openPage({ as: await site.as('admin'), viewport: PHONE, allow: CUT_OFF });
  await visit(page, `/admin/members/${member.id}`);
  await button(page, 'Review a merge').click();
  await loseNextAnswer(page, /personMerge\(/);
  await button(page, 'Merge').click();
  await expect(page.getByRole('dialog')).toContainText('already been merged');
  await visit(page, '/admin/members/approvals');
  await expect(page.getByRole('listitem').filter({ hasText: member.name })).toContainText('Changes to confirm');
  await visit(page, '/admin/confirmations');
  await expect(page.getByText(`+ ${member.name}, (559) 555-0171`)).toBeVisible();
  await button(page, `Refuse ${member.name}`).click();
  await expect(page.getByRole('dialog')).toContainText('stays on the record');
});

test.each(['/auth?next=/admin/giving', '/admin/login?next=/admin/giving'])(
  'signing in at %s asks for the second factor once, and opens nothing before it',
  async (door) => {
    const staff = await site.as('treasurer');
    const { secret } = await enrolTwoFactor(staff);
    const page = await openPage();
    for (const isWhole of [false, true]) {
      await visit(page, door);
      await page.getByRole('tab', { name: /^(Sign In|Password)$/ }).click();
      await field(page, 'Email').fill(staff.account.email);
      await field(page, 'Password').fill(PASSWORD);
      await field(page, 'Password').press('Enter');
      await expect(field(page, '6-digit code')).toBeVisible();
      if (isWhole) break;
      await visit(page, '/give/history');
      await expect(page).toHaveURL(/\/auth\?/);
    }
    await field(page, '6-digit code').fill(totp(secret));
    await button(page, 'Verify').click();
    await expect(page).toHaveURL(`${site.url}/admin/giving`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Giving/);
  },
);
