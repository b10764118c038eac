import { randomUUID } from 'node:crypto';
import { mutation } from './caller.ts';

const PRODUCT =
  'id version isSample name { en es } pictures { id } variants { id name { en es } priceCents stock setAside }';
const ORDER = `id token number status payment cancelReason subtotalCents shippingCents taxCents totalCents refundedCents
  lines { id name quantity unitCents taxCents restocked }`;

export const PRODUCT_CREATE = mutation('productCreate', { input: 'ProductInput!' }, `product { ${PRODUCT} }`);
export const PRODUCT_UPDATE = mutation(
  'productUpdate',
  { id: 'ID!', input: 'ProductInput!', version: 'Int' },
  `product { ${PRODUCT} }`,
);
export const STORE_UPDATE = mutation('storeUpdate', { input: 'StoreSettingsInput!' }, 'store { taxPercent }');
export const PLACE = mutation('orderPlace', { input: 'OrderInput!' }, `checkoutUrl order { ${ORDER} }`);
export const WITHDRAW = mutation('orderWithdraw', { token: 'String!' });
export const READY = mutation('orderMarkReady', { id: 'ID!' });
export const COMPLETE = mutation('orderComplete', { id: 'ID!', tender: 'OrderTender', tracking: 'String' });
export const CANCEL = mutation('orderCancel', { id: 'ID!' });
export const REFUND = mutation('orderRefund', { id: 'ID!', input: 'OrderRefundInput!', version: 'Int' });
export const SELL = mutation('counterSaleRecord', { input: 'CounterSaleInput!' }, `order { ${ORDER} }`);
export const BY_LINK = `query ($token: String!) { order(token: $token) { ${ORDER} } }`;

export const ADDRESS = { street: '12 Olive Ave', city: 'Fresno', region: 'california', postalCode: '937011234' };

/** A product with one variant, which `variantId` names. */
export async function addProduct(staff, { priceCents = 1000, stock = 10, ...details } = {}) {
  const input = { name: { en: 'Mug', es: 'Taza' }, variants: [{ priceCents, stock }], ...details };
  const { product } = await staff.mutate(PRODUCT_CREATE, { input });
  return { ...product, variantId: product.variants[0].id };
}

export function orderOf({ variantId }, { quantity = 1, ...details } = {}) {
  const email = `buyer-${randomUUID().slice(0, 8)}@example.org`;
  const buyer = { firstName: 'Dana', lastName: 'Reyes', email, requestKey: randomUUID() };
  return { ...buyer, items: [{ variantId, quantity }], delivery: 'pickup', paysOnline: true, ...details };
}

export async function stockOf(staff, { id }) {
  return (await staff.query('query ($id: ID!) { adminProduct(id: $id) { variants { stock } } }', { id })).variants[0]
    .stock;
}

export function readOrder(staff, { id }) {
  return staff.query(
    `query ($id: ID!) { adminOrder(id: $id) { ${ORDER} version refundableCents hasRefundFailed email } }`,
    { id },
  );
}
