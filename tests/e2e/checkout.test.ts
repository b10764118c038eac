import { describe, test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { addEvent, datesOf } from '../support/events.ts';
import { newFishFry } from '../support/fish-fry.ts';
import { startSite } from '../support/site.ts';
import { addProduct, stockOf } from '../support/store.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

/** Each puts its last $10 item on sale, and opens the form with that item chosen. */
const FORMS = {
  async store(page) {
    const mug = await addProduct(office, { stock: 1, isTaxable: false });
    await visit(page, `/store/products/${mug.id}`);
    await button(page, 'Add to cart').click();
    await page.getByRole('link', { name: 'View cart (1)' }).click();
    const [submit, instead, due] = [/^Pay \$/, 'Pay at pickup instead', 'Please pay $10.00 when you pick it up.'];
    return { submit, instead, due, left: () => stockOf(office, mug) };
  },

  async 'fish fry'(page) {
    const items = [{ name: { en: 'Catfish' }, priceCents: 1000, stock: 1 }];
    const fry = await newFishFry(site, office, { day: inDays(9), items });
    await visit(page, `/events/${fry.event.slug}`);
    await button(page, 'One more').click();
    await page.getByRole('radio', { name: '5:30 PM' }).check();
    return {
      submit: 'Continue to payment',
      instead: 'Pay at pickup instead',
      due: '$10.00 due in cash',
      left: fry.left,
    };
  },

  async tickets(page) {
    const event = await addEvent(office, { day: inDays(9), startTime: '18:00' }, { capacity: 1, priceCents: 1000 });
    await visit(page, `/events/${event.slug}`);
    const left = async () => (await datesOf(office, event))[0].seatsLeft;
    return {
      submit: /\$10/,
      instead: 'Pay at the door instead',
      due: '$10.00 to pay, which you can do at the door',
      left,
    };
  },
};

async function openForm(name) {
  const page = await openPage({ viewport: PHONE });
  const form = await FORMS[name](page);
  await field(page, 'First name').fill('Ofelia');
  await field(page, 'Last name').fill('Barragán');
  await field(page, 'Email').fill(`${crypto.randomUUID()}@example.org`);
  async function checkOut() {
    await button(page, form.submit).click();
    await button(page, 'Pay by card').waitFor();
  }
  return { page, checkOut, ...form };
}

const WAYS_BACK = {
  "the browser's Back": (page) => page.goBack(),
  "Stripe's link back": (page) => page.getByRole('link', { name: 'Back' }).click(),
};

describe.each(Object.keys(FORMS))('%s', (name) => {
  test.each(Object.keys(WAYS_BACK))('%s leads to the held order, which can be paid in person', async (way) => {
    const { page, checkOut, instead, due, left } = await openForm(name);
    await checkOut();
    await WAYS_BACK[way](page);
    await expect(button(page, 'Pay $10.00 now')).toBeVisible();
    await expectAccessible(page);
    await button(page, instead).click();
    await expect(page.getByText(due)).toBeVisible();
    expect(await left()).toBe(0);
  });

  test('going back and on again opens the same checkout', async () => {
    const { page, checkOut } = await openForm(name);
    await checkOut();
    const first = page.url();
    await page.goBack();
    await button(page, 'Pay $10.00 now').click();
    await page.waitForURL(first);
  });
});

test('an order that was paid in another tab is not offered again as if unsent', async () => {
  const { page, checkOut } = await openForm('fish fry');
  await checkOut();
  const checkout = page.url();
  await page.goBack();
  await site.stripe.pay(checkout);
  await expect(page.getByText('You have sent this form before')).toBeVisible();
  await page.getByRole('link', { name: 'See the details' }).click();
  await expect(page.getByText('Paid online')).toBeVisible();
});

test('"Change my order" in the store keeps the name, the delivery and the address', async () => {
  const { page, checkOut } = await openForm('store');
  await page.getByRole('radio', { name: 'Ship it for $8' }).check();
  await field(page, 'Street address').fill('12 Olive Ave');
  await field(page, 'City').fill('Fresno');
  await field(page, 'ZIP code').fill('93701');
  await checkOut();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(button(page, 'Pay $18.00 now')).toBeVisible();
  await expect(button(page, 'Pay at pickup instead')).toHaveCount(0);
  await button(page, 'Change my order').click();
  await expect(field(page, 'Last name')).toHaveValue('Barragán');
  await expect(field(page, 'Street address')).toHaveValue('12 Olive Ave');
  await checkOut();
  expect(site.stripe.checkout(page.url()).session.amount_total).toBe(1800);
});

test.each(Object.keys(WAYS_BACK))(
  '"Change my order" at a fish fry, after %s, keeps the form until it is paid',
  async (way) => {
    const { page, checkOut } = await openForm('fish fry');
    await checkOut();
    await WAYS_BACK[way](page);
    await button(page, 'Change my order').click();
    await expect(field(page, 'Last name')).toHaveValue('Barragán');
    await expect(page.getByRole('radio', { name: '5:30 PM' })).toBeChecked();
    await expect(page.getByText('You have sent this form before')).toHaveCount(0);
    await checkOut();
    await button(page, 'Pay by card').click();
    await expect(page.getByText('Paid online')).toBeVisible();
    await page.getByRole('link', { name: 'Back to the menu' }).click();
    await expect(field(page, 'Last name')).toHaveValue('');
  },
);
