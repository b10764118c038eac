import { randomUUID } from 'node:crypto';
import { test } from 'vitest';
import { CUT_OFF, cutOff, loseNextAnswer } from '../support/bad-connection.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { addEvent } from '../support/events.ts';
import { newFishFry } from '../support/fish-fry.ts';
import { ASK_TO_JOIN, listed, newcomer } from '../support/inbox.ts';
import { openLedger } from '../support/ledger.ts';
import { pollQuickly } from '../support/page-clock.ts';
import { PASSWORD, startSite } from '../support/site.ts';
import { addProduct, readOrder, SELL, stockOf } from '../support/store.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const UNREACHABLE = 'We cannot reach the site';
const DISCARD = 'Discard changes';
const STALE = 'This may be out of date';
const HELD = 'This sale may be recorded already';

async function open(caller, path, { pollsQuickly = false, ...options } = {}) {
  const page = await openPage({ as: caller, allow: CUT_OFF, ...options });
  if (pollsQuickly) await pollQuickly(page);
  await visit(page, path);
  return page;
}

async function pressTwiceLosingTheFirst(page, name, operation) {
  await loseNextAnswer(page, operation);
  await button(page, name).click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await button(page, name).click();
  await expect(page.getByText(UNREACHABLE)).toBeHidden();
}

async function openSignUp(caller = office) {
  const sender = newcomer();
  await site.guest().mutate(ASK_TO_JOIN, { input: { ...sender, path: 'unsure' } });
  const now = async () => (await listed(office, 'signUps', sender.lastName))[0];
  const page = await open(caller, `/admin/inbox/signups/${(await now()).id}`);
  const replies = async () => (await now()).thread.filter(({ body }) => body === 'Welcome!');
  return { page, now, replies, box: field(page, `Email to ${sender.email}`) };
}

test('a $20 refund whose answer is lost is made once', async () => {
  const { variantId } = await addProduct(office, { priceCents: 5000 });
  const input = { requestKey: randomUUID(), items: [{ variantId, quantity: 1 }], tender: 'cash', isHandedOver: true };
  const { order } = await office.mutate(SELL, { input });
  const page = await open(office, `/admin/store/orders/${order.id}`);
  await button(page, 'Refund or return').click();
  await page.getByLabel('Amount to refund').fill('20');
  await pressTwiceLosingTheFirst(page, 'Refund $20.00', /orderRefund/);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await readOrder(office, order)).refundedCents).toBe(2000);
});

test('a reply whose answer is lost is sent once, and the same words afterwards are a new one', async () => {
  const { page, box, replies } = await openSignUp();
  await box.fill('Welcome!');
  await pressTwiceLosingTheFirst(page, 'Send email', /signUpReply/);
  await expect(box).toHaveValue('');
  expect(await replies()).toHaveLength(1);
  await box.fill('Welcome!');
  await button(page, 'Send email').click();
  await expect.poll(replies).toHaveLength(2);
});

test('a counter sale whose answer is lost, with all that follows it, is made once', async () => {
  const lamp = await addProduct(office, { name: { en: 'Lamp' }, stock: 5 });
  const page = await open(office, '/admin/store/counter');
  await page.getByRole('group', { name: 'Lamp' }).getByRole('button').click();
  const sell = page.getByRole('button', { name: /^Record sale of \$10/ });
  await expect(sell).toBeEnabled();
  const mend = await cutOff(page, /"query /);
  await loseNextAnswer(page, /counterSaleRecord/);
  await sell.click();
  await expect(page.getByText(STALE).first()).toBeVisible();
  mend();
  await sell.click();
  await expect(sell).toBeHidden();
  expect(await stockOf(office, lamp)).toBe(4);
});

test('a counter sale that got no answer cannot be changed, and an equal one after it counts too', async () => {
  const vase = await addProduct(office, { name: { en: 'Vase' }, stock: 5 });
  const page = await open(office, '/admin/store/counter');
  const add = page.getByRole('group', { name: 'Vase', exact: true }).getByRole('button');
  const sell = page.getByRole('button', { name: /^Record sale of \$10/ });
  await add.click();
  await loseNextAnswer(page, /counterSaleRecord/);
  await sell.click();
  await expect(page.getByText(HELD)).toBeVisible();
  for (const each of [add, button(page, 'One more')]) await expect(each).toBeDisabled();
  await sell.click();
  await add.click();
  await sell.click();
  await expect(sell).toBeHidden();
  expect(await stockOf(office, vase)).toBe(3);
});

test('a walk-up sale that got no answer cannot be changed, and an equal one after it counts too', async () => {
  const fry = await newFishFry(site, office, { day: '2031-03-14' });
  const page = await open(undefined, `/fish-fry/counter#token=${await fry.counter()}`, { viewport: PHONE });
  const add = button(page.getByRole('group', { name: 'Quantity of Catfish' }), 'One more');
  const sell = button(page, 'Take $12.99 in cash');
  await button(page, 'Walk-up').click();
  await add.click();
  await loseNextAnswer(page, /fishFryWalkUpSell/);
  await sell.click();
  await expect(page.getByText(HELD)).toBeVisible();
  await expect(add).toBeDisabled();
  await sell.click();
  await add.click();
  await sell.click();
  await expect(sell).toBeHidden();
  expect(await fry.figures()).toMatchObject({ orders: 2, plates: 2 });
});

test('a double tap ticks one day of a plan, however quick the answer', async () => {
  const input = {
    title: { en: 'Ruth' },
    readings: ['Ruth 1', 'Ruth 2', 'Ruth 3'],
    publishing: { status: 'published' },
  };
  const create = mutation('readingPlanCreate', { input: 'ReadingPlanInput!' }, 'plan { id }');
  const { plan } = await (await site.as('editor')).mutate(create, { input });
  const member = await site.as('member');
  await member.mutate(mutation('readingPlanStart', { id: 'ID!' }), plan);
  const page = await open(member, '/study');
  const sent = [];
  page.on('request', (request) => request.postData()?.includes('readingPlanMark') && sent.push(request));
  await button(page, 'Mark as read').click();
  await expect(page.getByText('1 of 3 days read')).toBeVisible();
  // Once the button is ready again, so that only the browser's count of clicks tells the two apart.
  await expect(button(page, 'Mark as read')).toBeEnabled();
  await button(page, 'Mark as read').dispatchEvent('click', { detail: 2 });
  await expect(button(page, 'Mark as read')).toBeEnabled();
  expect(sent).toHaveLength(1);
});

test('batch entries typed while cut off stay in sight, and are saved when the connection returns', async () => {
  const ledger = await openLedger(site);
  await ledger.addDonor('Rosa Muñoz');
  const page = await open(ledger.treasurer, `/admin/giving/batches/${(await ledger.openBatch([])).id}`);
  await page.getByRole('combobox', { name: 'Donor' }).focus();
  const mend = await cutOff(page);
  await page.keyboard.insertText('Rosa Muñoz');
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('25');
  await page.keyboard.press('Enter');
  await expect(page.getByText(STALE)).toBeVisible();
  await page.waitForEvent('requestfailed', (request) => request.postData().includes('query GiftBatch'));
  await expect(page.getByRole('alert').filter({ hasText: 'Rosa Muñoz' })).toContainText(UNREACHABLE);
  mend();
  await expect(page.getByRole('row').filter({ hasText: 'Rosa Muñoz' })).toContainText('$25.00');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the walk-up basket outlasts a spell offline', async () => {
  const fry = await newFishFry(site, office);
  const page = await open(undefined, `/fish-fry/counter#token=${await fry.counter()}`, {
    viewport: PHONE,
    pollsQuickly: true,
  });
  await button(page, 'Walk-up').click();
  await page.getByRole('group', { name: 'Quantity of Catfish' }).getByRole('button', { name: 'One more' }).click();
  await page.context().setOffline(true);
  await page.waitForEvent('requestfailed');
  await page.waitForEvent('requestfailed');
  await expect(page.getByText(STALE)).toBeVisible();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await expect(page.getByText(STALE)).toBeHidden();
  await expect(button(page, 'Take $12.99 in cash')).toBeVisible();
});

test("the door's dialog outlasts refetches that fail", async () => {
  const { date } = await addEvent(office, { day: '2037-06-05', startTime: '18:00' }, { capacity: 25 });
  const page = await open(office, `/admin/event-registrations/check-in?date=${date.id}`);
  await button(page, 'Add someone').click();
  await field(page, 'First name').fill('Ofelia');
  await cutOff(page);
  for (let round = 0; round < 2; round += 1) {
    const failed = page.waitForEvent('requestfailed');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await failed;
  }
  await expect(page.getByText(STALE).first()).toBeVisible();
  await expect(field(page, 'First name')).toHaveValue('Ofelia');
});

test('a member whose account cannot be fetched is told so, stays on her page, and can retry', async () => {
  const page = await openPage({ as: await site.as('member'), allow: CUT_OFF });
  const mend = await cutOff(page, /query Viewer/);
  await visit(page, '/settings');
  await expect(page.getByRole('alert')).toContainText('You are still signed in');
  await expect(button(page, 'Sign In')).toHaveCount(0);
  mend();
  await button(page, 'Retry').click();
  await expect(button(page, 'Account')).toBeVisible();
  await expect(page).toHaveURL('/settings');
});

test('signing out asks before it erases an unsent note', async () => {
  const member = await site.as('member');
  const note = { kind: 'note', anchor: 'John.3.16', value: 'Mine', replaces: '' };
  const storage = { 'ff.unsentEntries': JSON.stringify({ [`${member.account.id} note John.3.16`]: note }) };
  const page = await open(member, '/about', { storage });
  for (const answer of ['Cancel', 'Erase them and sign out']) {
    expect(await page.evaluate(() => localStorage.getItem('ff.unsentEntries'))).toContain('Mine');
    await button(page, 'Account').click();
    await button(page, 'Sign Out').click();
    await button(page, answer).click();
  }
  await expect(button(page, 'Sign In')).toBeVisible();
});

test('a reload keeps the box for a texted code, in the dialog too', async () => {
  const { phone } = await site.addAccount('member', { phone: '+15595550177' });
  const page = await open(undefined, '/about');
  await button(page, 'Sign In').click();
  await field(page, 'Phone').fill(phone);
  await button(page, 'Text Me a Code').click();
  const box = page.locator('[autocomplete=one-time-code]');
  await expect(box).toBeVisible();
  await page.reload();
  await box.fill((await site.textTo(phone)).code);
  await box.press('Enter');
  await expect(button(page, 'Account')).toBeVisible();
});

test('replying and then saving the follow-up is no conflict', async () => {
  const { page, box, now } = await openSignUp();
  await field(page, 'Status').selectOption({ label: 'Done' });
  await box.fill('Welcome!');
  await button(page, 'Send email').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Welcome!' })).toBeVisible();
  await button(page, 'Save').click();
  await expect.poll(async () => (await now()).status).toBe('done');
});

test('the first Save after the admin session has expired succeeds', async () => {
  const staff = await site.as('office');
  const { page, box, replies } = await openSignUp(staff);
  await box.fill('Welcome!');
  await site.sql('DELETE FROM admin_session USING session s WHERE s.id = session_id AND account_id = $1', [
    staff.account.id,
  ]);
  await button(page, 'Send email').click();
  await expect(box).toHaveValue('');
  expect(await replies()).toHaveLength(1);
});

async function saveWhileSignedOutThenSignInAs(emailOf, beforehand = async () => {}) {
  const staff = await site.as('office');
  const opened = await openSignUp(staff);
  await opened.box.fill('Welcome!');
  await beforehand(opened.page);
  await site.sql('DELETE FROM session WHERE account_id = $1', [staff.account.id]);
  // Not a real click: a refetch may have met the ended session first, and hidden the page.
  await opened.box.evaluate(({ form }) => form.requestSubmit());
  const dialog = opened.page.getByRole('dialog', { name: 'Your admin session ended' });
  await field(dialog, 'Email').fill(await emailOf(staff));
  await expect(opened.box).toBeHidden();
  await field(dialog, 'Password').fill(PASSWORD);
  await button(dialog, 'Sign In').click();
  await expect(opened.box).toBeVisible();
  await expect(opened.box).toHaveValue('');
  return opened.replies();
}

test('a Save that needs a new sign-in waits for it, and then succeeds', async () => {
  expect(await saveWhileSignedOutThenSignInAs(({ account }) => account.email)).toHaveLength(1);
});

test('signing out asks before it erases a reply', async () => {
  const { page, box } = await openSignUp(await site.as('office'));
  await box.fill('Welcome!');
  await button(page, 'Sign Out').click();
  await button(page, 'Cancel').click();
  await expect(box).toHaveValue('Welcome!');
  await button(page, 'Sign Out').click();
  await button(page, DISCARD).click();
  await expect(page).toHaveURL(/\/admin\/login/);
});

test('after a sign-out that failed, a Save still waits for a new sign-in', async () => {
  async function failToSignOut(page) {
    const reconnect = await cutOff(page);
    await button(page, 'Sign Out').click();
    await button(page, DISCARD).click();
    await expect(page.getByText(UNREACHABLE).first()).toBeVisible();
    reconnect();
  }
  expect(await saveWhileSignedOutThenSignInAs(({ account }) => account.email, failToSignOut)).toHaveLength(1);
});

test('someone else who signs in there neither sees nor sends what was typed', async () => {
  expect(await saveWhileSignedOutThenSignInAs(() => office.account.email)).toHaveLength(0);
});
