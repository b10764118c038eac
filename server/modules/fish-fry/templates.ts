import { churchDetails, oneLineAddress } from '#modules/church';
import { placeOf } from '#modules/events';
import { isStanding, linesOf, notifyRelatives, orderPath, readBalance } from '#modules/orders';
import { spokenStart } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { FishFryLine, type FishFryOrder } from './entities/order.ts';
import { cashDue } from './money.ts';
import type { FishFry } from './queries/fish-fry.ts';
import { notifyContact, writeToContact, type Message } from './notify-contact.ts';

const SUBJECTS = {
  confirmed: { en: 'Order {number} is confirmed', es: 'Su pedido {number} está confirmado' },
  reminder: { en: 'Order {number} is for tomorrow', es: 'Su pedido {number} es para mañana' },
  today: { en: 'Order {number} is for today', es: 'Su pedido {number} es para hoy' },
  moved: { en: 'A new time or place for order {number}', es: 'Su pedido {number} cambió de hora o de lugar' },
  cancelled: { en: 'Order {number} is cancelled', es: 'Su pedido {number} se canceló' },
  refunded: { en: 'A refund for order {number}', es: 'Un reembolso de su pedido {number}' },
  calledOff: { en: 'We had to cancel', es: 'Tuvimos que cancelar' },
} satisfies Record<string, Bilingual>;

const PHRASES = {
  en: {
    pickup: 'Pickup',
    wasFor: 'It was for',
    due: 'To pay in cash at pickup',
    paid: 'Paid',
    refund: 'What you paid online goes back to your card. That can take 5 to 10 business days.',
    cashBack: 'The church office will give you back what you paid in cash.',
    refunded: 'Sent back to your card',
    soldOut: 'We are sorry: your payment arrived when we could no longer fill the order.',
    nothingOwed: 'You owe nothing.',
    mayCancel: 'If that does not suit you, you can cancel it at no cost.',
    button: 'See your order',
  },
  es: {
    pickup: 'Para recoger',
    wasFor: 'Era para',
    due: 'Por pagar en efectivo al recoger',
    paid: 'Pagado',
    refund: 'Lo que pagó en línea regresará a su tarjeta. Puede tardar de 5 a 10 días hábiles.',
    cashBack: 'La oficina de la iglesia le devolverá lo que pagó en efectivo.',
    refunded: 'Se devolvió a su tarjeta',
    soldOut: 'Lo sentimos: su pago llegó cuando ya no podíamos surtir el pedido.',
    nothingOwed: 'No debe nada.',
    mayCancel: 'Si no le conviene, puede cancelarlo sin costo.',
    button: 'Ver su pedido',
  },
} satisfies Bilingual<Record<string, string>>;

export async function notifyBuyer(
  tx: Context,
  { event, date }: FishFry,
  order: FishFryOrder,
  occasion: keyof typeof SUBJECTS,
  refundCents = 0,
): Promise<void> {
  const address = oneLineAddress(await churchDetails(tx));
  if (!order.email && !order.phone && !order.accountId && !order.personId) return;
  const lines = await linesOf(tx, FishFryLine, [order.id]);
  const { chargedCents, disputedCents } = await readBalance(tx, order);
  const isRefunded = chargedCents > disputedCents;
  const wording: Message['wording'] = (language) => {
    const say = PHRASES[language];
    const when = spokenStart({ ...date, startTime: order.pickupTime }, language);
    const paragraphs = isStanding(order)
      ? [
          lines.map(({ name, quantity }) => `${quantity} × ${inLanguage(name, language)}`).join(', '),
          `${say.pickup}: ${when}, ${inLanguage(placeOf(event, date), language) || address}`,
          `${cashDue(order) > 0 ? say.due : say.paid}: ${formatDollars(order.totalCents)}`,
          occasion === 'moved' ? say.mayCancel : '',
          occasion === 'refunded' ? `${say.refunded}: ${formatDollars(refundCents)}` : '',
        ]
      : [
          `${say.wasFor}: ${when}`,
          occasion === 'calledOff' ? inLanguage(date.note, language) : '',
          order.cancelReason === 'soldOut' ? say.soldOut : '',
          isRefunded ? say.refund : order.tender ? say.cashBack : say.nothingOwed,
        ];
    return {
      subject: `${SUBJECTS[occasion][language].replace('{number}', String(order.number))}: ${inLanguage(event.title, language)}`,
      paragraphs: paragraphs.filter(Boolean),
      button: say.button,
    };
  };
  await notifyRelatives(tx, order, {
    title: inEachLanguage((language) => wording(language).subject),
    details: inEachLanguage((language) => wording(language).paragraphs),
  });
  const message = { path: orderPath(tx, order), wording };
  if (occasion !== 'confirmed') return notifyContact(tx, order, message);
  await writeToContact(tx, order, message, { isRationed: order.source === 'site' && !order.paysOnline });
}
