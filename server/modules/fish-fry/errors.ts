import { defineErrors } from '#platform/errors.ts';

export const fishFryErrors = defineErrors({
  FISH_FRY_CLOSED: {
    en: 'Orders for this date have closed. Please call the church.',
    es: 'Ya cerraron los pedidos para esta fecha. Por favor, llame a la iglesia.',
  },
  FISH_FRY_ORDER_EMPTY: { en: 'Choose at least one item.', es: 'Elija por lo menos un artículo.' },
  FISH_FRY_ORDER_TOO_LARGE: {
    en: 'For more than {limit} items, please call the church.',
    es: 'Para más de {limit} artículos, por favor llame a la iglesia.',
  },
  FISH_FRY_MENU_CHANGED: {
    en: 'The menu has just changed. Check the order and its total, and try again.',
    es: 'El menú acaba de cambiar. Revise el pedido y el total, y vuelva a intentarlo.',
  },
  FISH_FRY_SOLD_OUT: { en: '“{name}” has sold out.', es: 'Se agotó «{name}».' },
  FISH_FRY_TOO_FEW_LEFT: { en: 'We have only {left} of “{name}” left.', es: 'De «{name}» solo tenemos {left}.' },
  FISH_FRY_PICKUP_UNKNOWN: { en: 'Choose one of the pickup times.', es: 'Elija una de las horas para recoger.' },
  FISH_FRY_PICKUP_FULL: {
    en: 'The kitchen cannot have that many plates ready then (room for {left}). Choose another time.',
    es: 'La cocina no alcanza a tener tantos platos a esa hora (hay cupo para {left}). Elija otra hora.',
  },
  FISH_FRY_ONLINE_ONLY: { en: 'These orders are paid online.', es: 'Estos pedidos se pagan en línea.' },
  FISH_FRY_LOOKS_AUTOMATED: {
    en: 'We could not take this order. Leave web addresses out of the note, or call the church.',
    es: 'No pudimos tomar este pedido. Quite las direcciones web de la nota o llame a la iglesia.',
  },
  FISH_FRY_TOO_LATE_TO_CANCEL: {
    en: 'It is too late to cancel here. Please call the church.',
    es: 'Ya no se puede cancelar por aquí. Por favor, llame a la iglesia.',
  },
  FISH_FRY_NOT_CONFIRMED: {
    en: 'Order {number} was cancelled, or has not been paid.',
    es: 'El pedido {number} se canceló o no se ha pagado.',
  },
  FISH_FRY_ALREADY_PICKED_UP: {
    en: 'Order {number} has already been handed over.',
    es: 'El pedido {number} ya se entregó.',
  },
  FISH_FRY_NOT_CASH: { en: 'This order is paid online.', es: 'Este pedido se paga en línea.' },
  FISH_FRY_COUNTER_CLOSED: {
    en: 'This counter link no longer works. Ask the office for a new one.',
    es: 'Este enlace del mostrador ya no funciona. Pida uno nuevo en la oficina.',
  },
  FISH_FRY_NOT_PAST: { en: 'Choose a day before today.', es: 'Elija un día anterior a hoy.' },
});
