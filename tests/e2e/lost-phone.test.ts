import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { recordHolds } from '../support/record-holds.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const { office, treasurer, donor, signIn } = await recordHolds(site);

test('the office and the treasurer restore a widow who lost her phone', async () => {
  const rosa = await donor({ email: null, phone: '+15595550171' });
  await site.textTo(rosa.phone);
  const lost = await signIn(rosa.phone);

  const portal = await openPage({ as: office });
  await visit(portal, `/admin/members/${rosa.id}`);
  await button(portal, 'Edit').click();
  await field(portal, 'Phone').fill('559 555 0172');
  await button(portal, 'Save').click();
  await expect(portal.getByText('its email or phone is not on this record')).toBeVisible();
  await button(portal, 'Unlink').click();
  await portal.getByLabel('Its phone or mailbox was lost').check();
  await expectAccessible(portal);
  await button(portal.getByRole('dialog'), 'Unlink').click();
  await expect(portal.getByText('No account is linked to this record.')).toBeVisible();
  expect(await lost.refusal('{ viewer { id } }')).toBe('UNAUTHENTICATED');

  const widow = await signIn('+15595550172');
  const home = await openPage({ as: Object.assign(widow, { memberToken: widow.token }), viewport: PHONE });
  await visit(home, '/give/history');
  await expect(home.getByText('We are waiting for the treasurer to confirm')).toBeVisible();
  await expect(home.getByRole('main')).not.toContainText(/7,770|No gifts/);

  const books = await openPage({ as: treasurer });
  await visit(books, '/admin');
  await books.getByRole('link', { name: 'change to a record waits for you to confirm it' }).click();
  await expect(books.getByRole('main')).toContainText(/Account that signs in as this person\s*.*\(559\) 555-0172/);
  await expect(books.getByRole('main')).toContainText('Before: (559) 555-0171');
  await expectAccessible(books);
  await button(books, `Confirm ${rosa.name}`).click();
  await expect(books.getByText('Nothing waits for you')).toBeVisible();

  await visit(home, '/give/history');
  await expect(home.getByRole('main')).toContainText('$7,770.01');
  await expect(home.getByRole('button', { name: 'Download PDF' })).toBeVisible();
});
