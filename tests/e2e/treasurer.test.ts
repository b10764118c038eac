import { readFileSync } from 'node:fs';
import { beforeAll, describe, test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { BREEZE_GIVING, openLedger } from '../support/ledger.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const ledger = await openLedger(site);
const FIRST_NAMES = ['Rosa', 'Íñigo', 'Grace', 'Samuel', 'Teresa'];
const names = ['Muñoz', 'Peña', 'Okafor', 'Vang', 'Baker'].flatMap((last) =>
  FIRST_NAMES.map((first) => `${first} ${last}`),
);
const ids = [];
for (const name of names) ids.push(await ledger.addDonor(name));

const row = (page, text) => page.getByRole('row').filter({ hasText: text });
const dialog = (page) => page.getByRole('dialog').last();
const tab = (page, name) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();

/** Types as a person would, with no mouse and no waiting. Words in braces are keys. */
async function type({ keyboard }, keys) {
  for (const [, key, text] of keys.matchAll(/\{(.+?)\}|([^{]+)/g))
    await (key ? keyboard.press(key) : keyboard.insertText(text));
}

async function onPaper(page, check) {
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('main').getByText('First Faith')).toBeVisible();
  await check();
  await page.emulateMedia({ media: 'screen' });
}

test('the treasurer counts an offering by keyboard, a second counter confirms, and the deposit sheet prints', async () => {
  const page = await openPage({ as: ledger.treasurer });
  await page.addInitScript(() => (window.print = () => (document.body.dataset.printed = 'yes')));
  await visit(page, '/admin');
  await page.getByRole('link', { name: 'Count an offering' }).click();
  await button(page, 'New batch').click();
  await expect(dialog(page).getByLabel('Total counted')).toBeFocused();
  await type(page, '$1,687.25{Enter}');
  const donor = page.getByRole('combobox', { name: 'Donor' });
  await expect(donor).toBeFocused();

  // 25 envelopes, from $10 to $34: one donor chosen from the list, one who is new, and the rest without a pause.
  await type(page, 'munoz ro');
  await expect(page.getByRole('option', { name: 'Rosa Muñoz', selected: true })).toBeVisible();
  await expectAccessible(page);
  await type(page, '{Tab}10{Enter}nora nueva');
  await expect(page.getByRole('option', { name: /Add “nora nueva”/, selected: true })).toBeVisible();
  await expect(donor).toHaveAttribute('aria-busy', 'false');
  await type(page, '{Enter}');
  await expect(field(dialog(page), 'Last name')).toHaveValue('Nueva');
  await type(page, '{Enter}');
  await expect(donor).toHaveValue('Nora Nueva');
  await type(page, '{Tab}11{Enter}');
  for (const [index, name] of names.slice(2).entries())
    await type(page, `${name.toLowerCase()}{Tab}${12 + index}{Enter}`);

  // Loose cash, with a slip that is caught on the spot.
  await type(page, '{Tab}137.2.5{Enter}');
  await expect(page.getByText('Enter an amount, such as')).toBeVisible();
  await type(page, '{ControlOrMeta+a}137.25{Enter}');

  // 8 checks: seven of $100, one of them to a misspelt name, and one of $300 between two funds.
  await type(page, '{Shift+Tab}{ArrowDown}{Tab}');
  for (const [index, name] of [...names.slice(0, 6), 'Grase Peña'].entries())
    await type(page, `${name}{Tab}${101 + index}{Tab}100{Enter}`);
  await type(page, 'Samuel Okafor{Tab}108{Tab}250{+}50{Enter}');
  await expect(page.getByText('Not saved: Grase Peña, $100.00.')).toBeVisible();
  await expect(page.getByText('Still to enter$100.00')).toBeVisible();
  await expect(button(page, 'Finish counting')).toBeDisabled();
  await button(page, 'Correct it').press('Enter');
  await type(page, '{ControlOrMeta+a}Grace Peña{Tab}{Enter}');
  await expect(page.getByText('34 gifts entered$1,687.25')).toBeVisible();
  await expect(row(page, 'Check 108')).toContainText('Tithes and Offerings $250.00 · Missions $50.00');

  await button(page, 'Finish counting').press('Enter');
  await expect(field(dialog(page), 'Total counted')).toBeFocused();
  await type(page, '{Enter}');
  await expect(page.getByRole('heading', { name: 'Waiting for a second person' })).toBeVisible();
  await expect(page.getByRole('button', { name: /close the batch/ })).toHaveCount(0);

  const second = await openPage({ as: ledger.counter, viewport: PHONE });
  await visit(second, '/admin/giving/batches');
  await row(second, 'Ready for you to confirm').getByRole('link').click();
  await button(second, 'I also counted $1,687.25: close the batch').click();

  await button(page, 'Print the deposit sheet').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await expectAccessible(page);
  await onPaper(page, async () => {
    await expect(row(page, '8 checks')).toContainText('$1,000.00');
    await expect(row(page, 'Total deposit')).toContainText('$1,687.25');
    await expect(page.getByText('Confirmed byCarlos Counter')).toBeVisible();
    await expect(page.getByText('Nora Nueva')).toBeHidden();
  });
  expect(await ledger.total({ personId: ids[0] })).toBe(11_000);
  expect(await ledger.total({ personId: ids.at(-1) })).toBe(3400);
}, 240_000);

describe("on a donor's year", () => {
  let personId;
  beforeAll(async () => {
    personId = await ledger.addDonor('Bea Bounce');
    const lines = [{ fundId: ledger.building, cents: 4000 }];
    await ledger.count(
      [
        { personId, method: 'check', reference: '7001', cents: 10_000 },
        { personId, lines },
      ],
      '2020-05-03',
    );
    await ledger.giveOnline({
      cents: 2500,
      givenOn: '2020-06-01',
      guestName: 'B. Bounce',
      guestEmail: 'bea@example.org',
    });
    await ledger.giveOnline({ cents: 5000, givenOn: '2019-06-01' });
  });

  test('the treasurer reverses a bounced check', async () => {
    const page = await openPage({ as: ledger.treasurer });
    await visit(page, '/admin/giving/gifts?from=2020-01-01&to=2020-12-31');
    await row(page, 'Check 7001').getByRole('button').click();
    await button(page, 'Reverse').click();
    await button(page, 'Reverse the gift').click();
    await expect(page.getByText('Please fill this in.')).toBeVisible();
    await field(page, 'Reason').fill('Insufficient funds');
    await button(page, 'Reverse the gift').click();
    await expect(page.getByRole('list', { name: 'History' })).toContainText(
      'Returned by the bank · Tithes and Offerings -$100.00',
    );
    await expectAccessible(page);
    await button(page, 'Close').click();
    await expect(page.getByText('Total $65.00')).toBeVisible();
  });

  test("then attaches a guest's gift, and adds a pledge that counts what was given", async () => {
    const page = await openPage({ as: ledger.treasurer });
    await visit(page, '/admin/giving/gifts?from=2020-01-01&to=2020-12-31');
    await row(page, 'B. Bounce').getByRole('button').click();
    await button(page, 'Attach to a person').click();
    await dialog(page).getByRole('combobox').fill('bea');
    await page.getByRole('option', { name: 'Bea Bounce' }).click();
    await button(page, 'Save').click();
    await dialog(page).getByRole('link', { name: 'Bea Bounce' }).click();
    await expect(page.getByText('In all$65.00')).toBeVisible();

    await button(page, 'Add a pledge').click();
    await field(page, 'Fund').selectOption('Building');
    await field(page, 'Amount pledged').fill('160');
    await field(page, 'From').fill('2020-01-01');
    await button(page, 'Save').click();
    await expect(page.getByText('$40 of $16025%')).toBeVisible();
  });

  test("then exports and prints the board's report", async () => {
    const page = await openPage({ as: ledger.treasurer });
    await visit(page, '/admin/giving/gifts');
    await tab(page, 'Report');
    await field(page, 'Year').selectOption('2020');
    await expect(page.getByRole('heading', { name: 'Giving in 2020' })).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
    expect(readFileSync(await download.path(), 'utf8').match(/Bea,Bounce,[\d.]+/g)).toEqual([
      'Bea,Bounce,40.00',
      'Bea,Bounce,25.00',
    ]);
    await onPaper(page, async () => {
      const byFund = page.getByRole('table', { name: 'By fund', exact: true }).getByRole('row');
      await expect(byFund).toHaveText([
        'Fund20202019Change',
        'Tithes and Offerings$25.00$50.00-50.0%',
        'Building$40.00$0.00—',
        'Total$65.00$50.00+30.0%',
      ]);
    });
  });

  test.each([
    ['admin', 1],
    ['office', 0],
  ])('%s then sees %i totals of giving on the profile', async (role, cards) => {
    const profile = await openPage({ as: await site.as(role) });
    await visit(profile, `/admin/members/${personId}`);
    await expect(profile.getByRole('heading', { name: 'Bea Bounce' })).toBeVisible();
    await expect(profile.getByText('In all$65.00')).toHaveCount(cards);
  });
});

test('a Breeze file is mapped, previewed, imported and undone in Spanish on a phone', async () => {
  const before = await ledger.total({ fundId: ledger.tithes });
  const page = await openPage({ as: ledger.treasurer, viewport: PHONE });
  await visit(page, '/admin/giving/import?lng=es');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'breeze.csv', mimeType: 'text/csv', buffer: Buffer.from(BREEZE_GIVING) });
  await expect(page.getByText('Total$1,327.75')).toBeVisible();
  await field(page, '«General Fund» va a').selectOption('Diezmos y ofrendas');
  await expectAccessible(page);
  await button(page, 'Importar 5 filas').click();
  await button(page, 'Deshacer').click();
  expect(await ledger.total({ fundId: ledger.tithes })).toBe(before + 103_725);
  await button(page, 'Deshacer la importación').click();
  await expect(page.getByText('Sus donativos ya no cuentan')).toBeVisible();
  expect(await ledger.total({ fundId: ledger.tithes })).toBe(before);
});

test('a donor whom the search finds in the instant of Enter is not carried onto the next gift', async () => {
  const page = await openPage({ as: ledger.treasurer });
  const { promise: mayAnswer, resolve: answer } = Promise.withResolvers();
  await page.route('**/graphql*', async (route) => {
    if (route.request().postData()?.includes('DonorSearch')) await mayAnswer;
    await route.continue();
  });
  await visit(page, '/admin/giving/batches');
  await button(page, 'New batch').click();
  await expect(dialog(page).getByLabel('Total counted')).toBeFocused();
  await type(page, '20{Enter}');
  const donor = page.getByRole('combobox', { name: 'Donor' });
  await expect(donor).toBeFocused();

  await type(page, 'Teresa Vang{Tab}20');
  // An observer runs after React has drawn the answer and before its effects.
  await donor.evaluate((input) => {
    const observer = new MutationObserver(() => (observer.disconnect(), input.form.requestSubmit()));
    observer.observe(input, { attributeFilter: ['aria-busy'] });
  });
  answer();
  await expect(row(page, 'Teresa Vang')).toContainText('$20.00');
  await expect(donor).toHaveValue('');
});
