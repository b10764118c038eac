import { defineErrors } from '#platform/errors.ts';

export const paymentErrors = defineErrors({
  PAYMENTS_OFF: {
    en: 'Paying online is not available. Please use another way.',
    es: 'El pago en línea no está disponible. Por favor, use otra forma de pago.',
  },
  PAYMENTS_UNREACHABLE: {
    en: 'We could not reach the payment service. Nothing was charged. Please try again in a moment.',
    es: 'No pudimos comunicarnos con el servicio de pagos. No se hizo ningún cobro. Vuelva a intentarlo en un momento.',
  },
  TOO_MANY_PAYMENT_ATTEMPTS: {
    en: 'Too many payments were started and not finished. Please try again in an hour, or call the church.',
    es: 'Se iniciaron demasiados pagos sin terminar. Vuelva a intentarlo en una hora o llame a la iglesia.',
  },
  GUEST_PAYMENTS_PAUSED: {
    en: 'Too many payments were started and not finished. Please sign in to pay now, or try again in an hour.',
    es: 'Se iniciaron demasiados pagos sin terminar. Inicie sesión para pagar ahora, o vuelva a intentarlo en una hora.',
  },
  REFUND_TOO_LARGE: { en: 'At most {max} can be refunded.', es: 'Se puede reembolsar un máximo de {max}.' },
});
