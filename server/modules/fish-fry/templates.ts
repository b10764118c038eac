import { churchDetails, oneLineAddress } from '#modules/church';
import { notifyContact, placeOf, writeToContact, type Message } from '#modules/events';
import { spokenStart } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Order } from './entities/order.ts';
import { cashDue } from './money.ts';
import type { FishFry } from './queries/fish-fry.ts';
import { orderPath } from './queries/orders.ts';

const SUBJECTS = {
  confirmed: { en: 'Order {number} is confirmed', es: 'Su pedido {number} está confirmado' },
  reminder: { en: 'Order {number} is for tomorrow', es: 'Su pedido {number} es para mañana' },
  today: { en: 'Order {number} is for today', es: 'Su pedido {number} es para hoy' },
  moved: { en: 'A new time or place for order {number}', es: 'Su pedido {number} cambió de hora o de lugar' },
  cancelled: { en: 'Order {number} is cancelled', es: 'Su pedido {number} se canceló' },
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
    nothingOwed: 'No debe nada.',
    mayCancel: 'Si no le conviene, puede cancelarlo sin costo.',
    button: 'Ver su pedido',
  },
} satisfies Bilingual<Record<string, string>>;

export async function notifyBuyer(
  tx: Context,
  { event, date }: FishFry,
  order: Order,
  occasion: keyof typeof SUBJECTS,
): Promise<void> {
  const address = oneLineAddress(await churchDetails(tx));
  const wording: Message['wording'] = (language) => {
    const say = PHRASES[language];
    const when = spokenStart({ ...date, startTime: order.pickupTime }, language);
    const paragraphs =
      order.status === 'confirmed'
        ? [
            order.lines.map(({ name, quantity }) => `${quantity} × ${inLanguage(name, language)}`).join(', '),
            `${say.pickup}: ${when}, ${inLanguage(placeOf(event, date), language) || address}`,
            `${cashDue(order) > 0 ? say.due : say.paid}: ${formatDollars(order.totalCents)}`,
            occasion === 'moved' ? say.mayCancel : '',
          ]
        : [
            `${say.wasFor}: ${when}`,
            occasion === 'calledOff' ? inLanguage(date.note, language) : '',
            order.paymentId ? say.refund : order.cashPaidAt ? say.cashBack : say.nothingOwed,
          ];
    return {
      subject: `${SUBJECTS[occasion][language].replace('{number}', String(order.number))}: ${inLanguage(event.title, language)}`,
      paragraphs: paragraphs.filter(Boolean),
      button: say.button,
    };
  };
  const message = { path: orderPath(tx, order), wording };
  if (occasion !== 'confirmed') return notifyContact(tx, order, message);
  await writeToContact(tx, order, message, { isRationed: order.source === 'site' && !order.paymentId });
}
