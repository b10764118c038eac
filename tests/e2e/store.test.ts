import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { picture } from '../support/pictures.ts';
import { PASSWORD, startSite } from '../support/site.ts';
import { addProduct, PRODUCT_UPDATE, stockOf } from '../support/store.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const heading = (page, name) => page.getByRole('heading', { name });

test('a cart survives a reload, signing in and a change of price, and its order is paid, shipped and refunded', async () => {
  const lamp = await addProduct(office, { name: { en: 'Reading lamp' }, stock: 2 });
  const { email } = await site.addAccount('member', { fullName: 'Dana Reyes' });
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/store');
  await page.getByRole('link', { name: 'Reading lamp' }).click();
  await button(page, 'One more').click();
  await button(page, 'Add to cart').click();
  await expect(button(page, 'Add to cart')).toBeDisabled();
  await office.mutate(PRODUCT_UPDATE, { id: lamp.id, input: { variants: [{ id: lamp.variantId, priceCents: 1200 }] } });
  await page.reload();
  await page.getByRole('link', { name: 'View cart (2)' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Sign In' }).click();
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Password').press('Enter');

  await expect(page.getByText('The price has changed from $10.00 to $12.00.')).toBeVisible();
  await expect(field(page, 'Last name')).toHaveValue('Reyes');
  await button(page, 'Pay $25.74').dblclick();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(heading(page, 'Your order is waiting for payment')).toBeVisible();
  expect(await stockOf(office, lamp)).toBe(0);
  await button(page, 'Change my order').click();

  await page.getByRole('radio', { name: 'Ship it for $8' }).check();
  await field(page, 'Street address').fill('12 Olive Ave');
  await field(page, 'City').fill('Fresno');
  await button(page, 'Pay $33.74').click();
  await expect(field(page, 'ZIP code')).toBeFocused();
  await expectAccessible(page);
  await field(page, 'ZIP code').fill('93701');
  await button(page, 'Pay $33.74').click();
  await button(page, 'Pay by card').click();
  await expect(heading(page, 'Thank you. We have your order.')).toBeVisible();
  await expectAccessible(page);
  await visit(page, '/store/cart');
  await expect(page.getByText('Your cart is empty')).toBeVisible();

  const portal = await openPage({ as: office });
  await visit(portal, '/admin/store');
  await portal.getByRole('link', { name: /Dana Reyes/ }).click();
  await button(portal, 'Mark as shipped').click();
  await portal.getByRole('textbox', { name: 'Tracking number' }).fill('9400 1000');
  await button(portal, 'Mark as shipped').click();
  await expect(portal.getByText('Tracking number: 9400 1000')).toBeVisible();
  await button(portal, 'Refund or return').click();
  await button(portal, 'One more').click();
  await expectAccessible(portal);
  await button(portal, 'Refund $12.87').click();
  await expect(portal.getByText('Partly refunded')).toBeVisible();
  expect(await stockOf(office, lamp)).toBe(1);

  await visit(page, '/store/orders');
  await page.getByRole('link', { name: /^Order #/ }).click();
  await expect(heading(page, 'Your order is on its way')).toBeVisible();
  await expect(page.getByText('-$12.87')).toBeVisible();
});

test('a guest orders in Spanish to pay at pickup, and the office takes the cash', async () => {
  const page = await openPage({ viewport: PHONE, storage: { 'ff.cart': '{"items":[null,{"quantity":"x"}]}' } });
  await visit(page, '/store?lng=es');
  await page.getByRole('link', { name: /Recetario/ }).click();
  await button(page, 'En español').click();
  await button(page, 'Agregar al carrito').click();
  await page.getByRole('link', { name: 'Ver carrito (1)' }).click();
  await field(page, 'Nombre').fill('Ofelia');
  await field(page, 'Apellidos').fill('Barragán');
  await page.getByRole('textbox', { name: 'Correo' }).fill('ofelia@example.org');
  await page.getByRole('radio', { name: 'Pagar al recoger' }).check();
  await button(page, 'Hacer el pedido por $16.09').click();
  await expect(page.getByText('Por favor, pague $16.09 al recogerlo.')).toBeVisible();
  const { link } = await site.emailTo('ofelia@example.org');

  const portal = await openPage({ as: office, viewport: PHONE });
  await visit(portal, '/admin/store');
  await portal.getByRole('link', { name: /Ofelia Barragán/ }).click();
  await button(portal, 'Ready for pickup').click();
  await button(portal, 'Take payment').click();
  await button(portal, 'Record payment').click();
  await expect(portal.getByText('Paid · $16.09 · Cash')).toBeVisible();

  const elsewhere = await openPage();
  await visit(elsewhere, link);
  await expect(heading(elsewhere, 'Entregado. ¡Gracias!')).toBeVisible();
});

test('the administrator adds a product and takes a cash order for it', async () => {
  const page = await openPage({ as: await site.as('admin') });
  await visit(page, '/admin/store/products');
  await button(page, 'Add a product').click();
  await field(page, 'Name (English)').fill('Choir cap');
  await field(page, 'Name (Spanish)').fill('Gorra del coro');
  const buffer = Buffer.from(await (await picture('cap.jpg')).arrayBuffer());
  await page.getByLabel('Add pictures').setInputFiles({ name: 'cap.jpg', mimeType: 'image/jpeg', buffer });
  await expect(button(page, 'Remove picture 1')).toBeEnabled();
  await field(page, 'Price').fill('$14');
  await field(page, 'In stock').fill('five');
  await button(page, 'Save').click();
  await expect(field(page, 'In stock')).toBeFocused();
  await expectAccessible(page);
  await field(page, 'In stock').fill('5');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Counter sale' }).click();
  await page.getByRole('group', { name: 'Choir cap', exact: true }).getByRole('button').click();
  await page.getByRole('textbox', { name: 'Cash received' }).fill('20');
  await expect(page.getByText('Change: $4.98')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Record sale of $15.02').dblclick();
  await expect(page.getByText('Recorded: $15.02')).toBeVisible();
  await page.getByRole('link', { name: 'Products', exact: true }).click();
  await expect(
    page
      .getByRole('row', { name: /Choir cap/ })
      .getByRole('cell')
      .nth(2),
  ).toHaveText('In stock: 4');
});
