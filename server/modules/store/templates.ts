import { churchDetails } from '#modules/church';
import { sendEmail, sendText } from '#modules/messaging';
import { linesOf, notifyRelatives, orderPath, type CancelReason } from '#modules/orders';
import { mayConfirm } from '#platform/access/guest-forms.ts';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { inEachLanguage, linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { StoreLine, type StoreOrder } from './entities/order.ts';
import { taxPercent } from './pricing.ts';
import { storeSettings } from './queries/settings.ts';

const SUBJECTS = {
  placed: { en: 'We have your order #{n}', es: 'Recibimos su pedido n.º {n}' },
  paid: { en: 'Order #{n} is paid', es: 'Su pedido n.º {n} está pagado' },
  ready: { en: 'Order #{n} is ready to pick up', es: 'Ya puede recoger su pedido n.º {n}' },
  shipped: { en: 'Order #{n} is on its way', es: 'Su pedido n.º {n} va en camino' },
  receipt: { en: 'Your receipt for order #{n}', es: 'El recibo de su pedido n.º {n}' },
  cancelled: { en: 'Order #{n} was cancelled', es: 'Se canceló su pedido n.º {n}' },
  refunded: { en: 'A refund for order #{n}', es: 'Un reembolso de su pedido n.º {n}' },
} satisfies Record<string, Bilingual>;

type News = keyof typeof SUBJECTS;

const REASONS: Record<CancelReason, Bilingual> = {
  buyer: { en: 'We cancelled it, as you asked.', es: 'Lo cancelamos, tal como usted lo pidió.' },
  staff: {
    en: 'The church has cancelled it. Write or call if you have a question.',
    es: 'La iglesia lo canceló. Escríbanos o llámenos si tiene alguna pregunta.',
  },
  unclaimed: {
    en: 'It was not picked up in time, so the items went back on the shelf.',
    es: 'No se recogió a tiempo, así que los artículos volvieron a la tienda.',
  },
  paymentFailed: {
    en: 'Your bank did not make the payment. You are welcome to order again.',
    es: 'Su banco no realizó el pago. Con gusto puede volver a hacer su pedido.',
  },
  soldOut: {
    en: 'We are sorry: your payment arrived after the items had sold out.',
    es: 'Lo sentimos: su pago llegó cuando los artículos ya se habían agotado.',
  },
  refunded: { en: 'It was refunded in full.', es: 'Se le reembolsó en su totalidad.' },
};

const EN = {
  hello: (name: string) => `Hello ${name},`,
  shipping: 'Shipping',
  tax: (percent: string) => `Sales tax (${percent}%)`,
  paid: 'Paid. Thank you!',
  processing: 'Your bank payment is on its way, which takes about four business days. Your items are set aside.',
  due: (total: string, until: string) => `Please pay ${total} when you pick it up. We hold it until ${until}`,
  willTell: 'We will tell you when it is ready.',
  shipsTo: 'Shipping address:',
  tracking: 'Tracking:',
  refund: (amount: string) => `We have refunded ${amount}.`,
  refundTime: 'A refund takes up to ten business days to reach your card or bank.',
  willRefund: 'What you paid will be refunded.',
  button: 'See your order',
  footnote: 'This is a purchase. It is not a tax-deductible gift, and will not be on a giving statement.',
};

export const WORDS: Bilingual<typeof EN> = {
  en: EN,
  es: {
    hello: (name) => `Hola, ${name}:`,
    shipping: 'Envío',
    tax: (percent) => `Impuesto sobre la venta (${percent}%)`,
    paid: 'Pagado. ¡Gracias!',
    processing: 'Su pago bancario está en proceso y tarda unos cuatro días hábiles. Sus artículos ya están apartados.',
    due: (total, until) => `Por favor, pague ${total} al recogerlo. Se lo apartamos hasta el ${until}`,
    willTell: 'Le avisaremos cuando esté listo.',
    shipsTo: 'Dirección de envío:',
    tracking: 'Rastreo:',
    refund: (amount) => `Le reembolsamos ${amount}.`,
    refundTime: 'Un reembolso tarda hasta diez días hábiles en llegar a su tarjeta o banco.',
    willRefund: 'Le reembolsaremos lo que pagó.',
    button: 'Ver su pedido',
    footnote: 'Esta es una compra. No es un donativo deducible de impuestos y no aparecerá en su constancia anual.',
  },
};

async function itemised(tx: Context, order: StoreOrder, language: Language): Promise<string> {
  const words = WORDS[language];
  const rows = (await linesOf(tx, StoreLine, [order.id])).map(({ name, quantity, unitCents }): [string, number] => [
    `${quantity} × ${name[language]}`,
    quantity * unitCents,
  ]);
  if (order.delivery === 'shipping') rows.push([words.shipping, order.shippingCents]);
  rows.push([words.tax(taxPercent(order.taxRate)), order.taxCents], ['Total', order.totalCents]);
  return rows.map(([label, cents]) => `${label}: ${formatDollars(cents)}`).join('\n');
}

async function whatFollows(
  tx: Context,
  order: StoreOrder,
  news: News,
  cents: number,
  language: Language,
): Promise<(string | false | null)[]> {
  const { address, heldUntil, paysOnline } = order;
  const words = WORDS[language];
  if (news === 'refunded') return [words.refund(formatDollars(cents)), paysOnline && words.refundTime];
  if (news === 'cancelled') {
    const isOwed = order.paidAt && order.totalCents > 0 && order.cancelReason !== 'refunded';
    return [
      REASONS[order.cancelReason ?? 'staff'][language],
      isOwed && words.willRefund,
      order.paidAt && paysOnline && words.refundTime,
    ];
  }
  const until = heldUntil && spokenTime(heldUntil, (await churchDetails(tx)).timeZone, language);
  const due = until && words.due(formatDollars(order.totalCents), until).replace(/\.?$/, '.');
  return [
    order.paidAt ? words.paid : (due ?? words.processing),
    order.status === 'open' && !address && words.willTell,
    order.status !== 'completed' && !address && inLanguage((await storeSettings(tx)).pickupInstructions, language),
    address && `${words.shipsTo}\n${address.street}\n${address.city}, ${address.region} ${address.postalCode}`,
    order.tracking && `${words.tracking} ${order.tracking}`,
  ];
}

async function paragraphsOf(
  tx: Context,
  order: StoreOrder,
  news: News,
  cents: number,
  language: Language,
): Promise<string[]> {
  const parts = [...(await whatFollows(tx, order, news, cents, language)), await itemised(tx, order, language)];
  return parts.filter((part): part is string => Boolean(part));
}

/** By email, or by text to someone who gave only a phone. What a guest can set off without paying is rationed. */
export async function notifyBuyer(tx: Context, order: StoreOrder, news: News, cents = 0): Promise<void> {
  const { email, phone, language, personId, firstName } = order;
  const words = WORDS[language];
  const title = inEachLanguage((each) => SUBJECTS[news][each].replace('{n}', String(order.number)));
  const subject = title[language];
  const body = (each: Language): Promise<string[]> => paragraphsOf(tx, order, news, cents, each);
  if (order.relativeId)
    await notifyRelatives(tx, order, { title, details: { en: await body('en'), es: await body('es') } });
  const url = linkTo(tx.config.publicUrl, orderPath(tx, order), language);
  if (!email) {
    if (phone && (await mayConfirm(tx, 'text', phone)))
      await sendText(tx, { to: phone, language, personId }, `${subject}. ${url}`);
    return;
  }
  if (['guest', 'member'].includes(tx.actor.kind) && !(await mayConfirm(tx, 'email', email))) return;
  const paragraphs = [...(firstName ? [words.hello(firstName)] : []), ...(await body(language))];
  const content = { subject, paragraphs, button: { label: words.button, url }, footnote: words.footnote };
  await sendEmail(tx, { to: email, language, personId }, content);
}
