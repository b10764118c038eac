import { expect } from '../../support/browser.ts';
import { pagesOf } from '../../support/statements.ts';
import { PEOPLE, same, SHIRT, staff } from '../support/church.ts';

const [AMPARO, INIGO, , SAUL] = PEOPLE;
const lastYear = (walk) => Number(walk.today.slice(0, 4)) - 1;

/** Words in braces are keys. */
async function type({ page: { keyboard } }, keys) {
  for (const [, key, text] of keys.matchAll(/\{(.+?)\}|([^{]+)/g))
    await (key ? keyboard.press(key) : keyboard.type(text));
}

/** What the browser would print. */
async function print(walk, person, button, name) {
  await person.page.evaluate(() => (window.print = () => (document.body.dataset.printed = 'yes')));
  await person.press(button);
  await expect(person.page.locator('body')).toHaveAttribute('data-printed', 'yes');
  return read(walk, name, await person.page.pdf({ format: 'Letter' }));
}

async function read(walk, name, pdf) {
  walk.keepFile(`${name}.pdf`, pdf);
  return (await pagesOf(pdf)).join(' ');
}

export async function countAnOffering(walk) {
  const treasurer = await staff(walk, 'treasurer');
  await treasurer.look('dashboard');
  await treasurer.press('Count an offering');
  await treasurer.press('New batch');
  const day = `${lastYear(walk)}-12-20`;
  await treasurer.fill({ 'Total counted': '1,687.25', 'Gift date': day, 'Deposit date': day });
  await treasurer.look('new-batch');
  await treasurer.confirm('Start entering');
  const donor = treasurer.role('combobox', 'Donor');
  // A phone's keyboard is not opened unasked.
  if (walk.way.input === 'touch') await treasurer.use(donor);
  await expect(donor).toBeFocused();

  // 25 envelopes of $10 to $34, loose cash, seven checks of $100, and one of $300 between two funds.
  for (const [index, { name }] of PEOPLE.slice(0, 25).entries())
    await type(treasurer, `${name}{Tab}${10 + index}{Enter}`);
  await type(treasurer, '{Tab}137.25{Enter}{Shift+Tab}{ArrowDown}{Tab}');
  for (const [index, { name }] of PEOPLE.slice(0, 7).entries())
    await type(treasurer, `${name}{Tab}${7101 + index}{Tab}100{Enter}`);
  await type(treasurer, `${PEOPLE[7].name}{Tab}7108{Tab}250{+}50{Enter}`);
  await treasurer.sees('34 gifts entered');
  await treasurer.look('batch');
  await treasurer.press('Finish counting');
  await treasurer.look('finish-counting');
  await treasurer.confirm('Send for confirmation');

  const counter = await staff(walk, 'admin');
  await counter.goTo('Giving');
  await counter.section('Batches');
  await counter.look('batches');
  await counter.use(counter.row(same('$1,687.25')).getByRole('link'));
  await counter.look('confirm-count');
  await counter.press('I also counted $1,687.25: close the batch');

  await treasurer.sees('Print the deposit sheet');
  await treasurer.look('closed-batch');
  const sheet = await print(walk, treasurer, 'Print the deposit sheet', 'deposit-sheet');
  expect(sheet).toMatch(/\$1,000\.00.*\$1,687\.25/);
}

export async function correctTheLedger(walk) {
  const guest = await walk.person('visitor');
  await guest.open('/');
  await guest.goTo('Give');
  await guest.fill({ Amount: '25', 'Full name': 'S. Kiroga', Email: 'saul@example.org' });
  await guest.press('Give $25');
  await guest.press({ en: 'Pay by card', es: 'Pagar con tarjeta' });
  await guest.sees('Thank you for your gift');
  await walk.email('saul@example.org', same('$25.00'));

  const treasurer = await staff(walk, 'treasurer');
  await treasurer.goTo('Giving');
  await treasurer.section('Ledger');
  await treasurer.look('ledger');
  await treasurer.fill({ Search: '7101' });
  await expect(treasurer.page).toHaveURL(/search=7101/);
  await treasurer.settle();
  await treasurer.use(treasurer.row(same('7101')).getByRole('button'));
  await treasurer.look('gift');
  await treasurer.press('Reverse');
  await treasurer.fill({ Reason: 'NSF' });
  await treasurer.look('reverse');
  await treasurer.press('Reverse the gift');
  await treasurer.sees(same('-$100.00'));
  await treasurer.confirm('Close');

  await treasurer.fill({ Search: 'Kiroga' });
  await treasurer.use(treasurer.row(same('S. Kiroga')).getByRole('button'));
  await treasurer.press('Attach to a person');
  await treasurer.fill({ Donor: SAUL.name });
  await expect(treasurer.page.getByRole('option', { name: SAUL.name, selected: true })).toBeVisible();
  await treasurer.look('attach');
  await type(treasurer, '{Enter}');
  await treasurer.press('Save');
  await treasurer.press(same(SAUL.name));
  await treasurer.sees(same('$138.00'));
  await treasurer.look('donor');

  await treasurer.section('Report');
  await treasurer.fill({ Year: String(lastYear(walk)) });
  await treasurer.sees(`Giving in ${lastYear(walk)}`);
  await treasurer.look('report');
  const report = await print(walk, treasurer, 'Print', 'board-report');
  expect(report).toMatch(treasurer.part({ en: 'Tithes and Offerings…Missions', es: 'Diezmos y ofrendas…Misiones' }));
  if (walk.site.setupLink) expect(report).toContain('$1,587.25');
}

export async function sendStatements(walk) {
  const year = lastYear(walk);
  const treasurer = await staff(walk, 'treasurer');
  await treasurer.goTo('Giving');
  await treasurer.section('Statements');
  await treasurer.fill({ Year: String(year), Search: 'Quiroga' });
  await treasurer.look('statements');
  await treasurer.press({ en: `Single ${AMPARO.name}`, es: `Individual ${AMPARO.name}` });
  await treasurer.tick(`Joint with ${INIGO.name}`);
  await treasurer.look('joint');
  await treasurer.confirm('Save');
  await treasurer.press('Email all');
  await treasurer.look('email-all');
  await treasurer.confirm('Email … statements');

  const attachedFor = async ({ email, first }) =>
    read(
      walk,
      `statement-${first}`,
      await (await walk.mailbox.arrival(email, new RegExp(`${year}`), 120_000)).attachment(),
    );
  expect(await attachedFor(AMPARO)).toMatch(new RegExp(`Amparo e Íñigo Quiroga.*Total donado en ${year} \\$121\\.00`));
  expect(await attachedFor(SAUL)).toContain(`Total given in ${year} $113.00`);
  await walk.email(PEOPLE[walk.language === 'es' ? 2 : 5].email, same(String(year)));

  await treasurer.press('Print all');
  await treasurer.confirm('Make the file');
  expect(await read(walk, 'statements-to-post', await treasurer.download('Download PDF'))).toContain(PEOPLE[4].name);
  await treasurer.look('statements-sent');

  // His shirt and his online gift are both of this year.
  await treasurer.fill({ Year: String(year + 1), Search: 'Quiroga' });
  const soFar = await read(
    walk,
    'statement-so-far',
    await treasurer.download({ en: `Preview ${SAUL.name}`, es: `Ver PDF ${SAUL.name}` }),
  );
  expect(soFar).toContain('$25.00');
  expect(soFar).not.toMatch(new RegExp(`${SHIRT.en}|15\\.02|40\\.02`));
}
