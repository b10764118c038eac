import { defineErrors } from '#platform/errors.ts';

export const orderErrors = defineErrors({
  ORDER_MOVED_ON: {
    en: 'This order has changed, and that step no longer applies.',
    es: 'Este pedido cambió y ese paso ya no aplica.',
  },
  ORDER_AMOUNT_CHANGED: {
    en: 'The amount has changed, so nothing was recorded. Check what is due now before any money changes hands.',
    es: 'La cantidad cambió, así que no se registró nada. Revise cuánto se debe ahora antes de cobrar o devolver dinero.',
  },
  ORDER_NEEDS_PREPAYMENT: { en: 'This order has to be paid online.', es: 'Este pedido debe pagarse en línea.' },
  UNPAID_ORDER_TOO_LARGE: {
    en: 'We can set aside up to {limit} unpaid items for you, counting earlier orders. Pay online, or call the church.',
    es: 'Podemos apartarle hasta {limit} artículos sin pagar, contando sus pedidos anteriores. Pague en línea o llame a la iglesia.',
  },
  UNPAID_ORDERS_PAUSED: {
    en: 'You have placed many unpaid orders today. Pay online, call the church, or try again in {wait}.',
    es: 'Hoy ha hecho muchos pedidos sin pagar. Pague en línea, llame a la iglesia o vuelva a intentarlo en {wait}.',
  },
  GUEST_ORDERS_PAUSED: {
    en: 'Much was set aside unpaid from this network today. Sign in or pay online to order now, or try again in {wait}.',
    es: 'Hoy se apartaron muchos artículos sin pagar desde esta red. Inicie sesión o pague en línea para pedir ahora, o vuelva a intentarlo en {wait}.',
  },
  CHECKOUT_TOO_LARGE: {
    en: 'We can hold up to {limit} items while you pay, counting other unfinished orders. For more, call the church.',
    es: 'Podemos apartarle hasta {limit} artículos mientras paga, contando otros pedidos sin terminar. Para más, llame a la iglesia.',
  },
  CHECKOUTS_PAUSED: {
    en: 'Many orders from here were left unpaid today. Call the church, or try again in {wait}.',
    es: 'Hoy quedaron muchos pedidos sin pagar desde aquí. Llame a la iglesia o vuelva a intentarlo en {wait}.',
  },
});
