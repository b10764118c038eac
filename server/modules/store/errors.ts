import { defineErrors } from '#platform/errors.ts';

export const storeErrors = defineErrors({
  INVALID_TAX_RATE: {
    en: 'Enter a percentage from 0 to 25, such as 7.25 or 8.375.',
    es: 'Escriba un porcentaje del 0 al 25, como 7.25 u 8.375.',
  },
  PRODUCT_PICTURE_EXPIRED: {
    en: 'A picture is no longer here. Please remove it and upload it again.',
    es: 'Una imagen ya no está disponible. Quítela y súbala de nuevo.',
  },
  CART_EMPTY: { en: 'Add something to the cart first.', es: 'Primero agregue algo al carrito.' },
  CART_ITEM_GONE: {
    en: 'Something in the cart is no longer sold. Please remove it.',
    es: 'Un artículo del carrito ya no está a la venta. Por favor, quítelo.',
  },
  CART_ITEM_SHORT: {
    en: 'There are not enough of “{name}”. In stock: {stock}.',
    es: 'No hay suficientes unidades de “{name}”. Disponibles: {stock}.',
  },
  CART_TOTAL_CHANGED: {
    en: 'A price has changed, and the total is now {total}. Please check it and try again.',
    es: 'Un precio cambió y el total ahora es de {total}. Revíselo y vuelva a intentarlo.',
  },
  ORDER_KEY_TOO_SHORT: {
    en: 'The request key needs at least 16 random characters.',
    es: 'La clave de la solicitud necesita al menos 16 caracteres aleatorios.',
  },
  ORDER_NOT_ACCEPTED: {
    en: 'We could not take this order. Please call the church.',
    es: 'No pudimos recibir este pedido. Por favor, llame a la iglesia.',
  },
  SHIPPING_OFF: {
    en: 'The store does not ship. Please choose pickup.',
    es: 'La tienda no hace envíos. Elija recoger su pedido.',
  },
  INVALID_SHIPPING_STATE: {
    en: 'Enter the state’s two letters, such as CA. We ship within the United States.',
    es: 'Escriba las dos letras del estado, como CA. Enviamos dentro de Estados Unidos.',
  },
  INVALID_SHIPPING_ZIP: { en: 'Enter a ZIP code such as 93701.', es: 'Escriba un código postal como 93701.' },
  ORDER_UNPAID: { en: 'This order has not been paid yet.', es: 'Este pedido todavía no se ha pagado.' },
  ORDER_ALREADY_PAID: {
    en: 'This order is paid, so please contact the church to cancel it.',
    es: 'Este pedido ya se pagó. Comuníquese con la iglesia para cancelarlo.',
  },
  ORDER_REFUND_EMPTY: {
    en: 'Enter an amount, or choose items to put back in stock.',
    es: 'Escriba una cantidad o elija artículos para devolver al inventario.',
  },
});
