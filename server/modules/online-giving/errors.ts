import { defineErrors } from '#platform/errors.ts';

export const onlineErrors = defineErrors({
  CHOOSE_AN_AMOUNT: { en: 'Choose or type an amount.', es: 'Elija o escriba una cantidad.' },
  FUND_NOT_OFFERED: {
    en: 'This fund no longer takes gifts online. Please choose another.',
    es: 'Este fondo ya no recibe donativos en línea. Por favor, elija otro.',
  },
  BANK_NOT_OFFERED: {
    en: 'Gifts from a bank account are not available. Please use a card.',
    es: 'No se puede donar desde una cuenta bancaria. Por favor, use una tarjeta.',
  },
  GIFT_TOTAL_TOO_LARGE: {
    en: 'A gift online can be {max} at most, fees included. For more, please call the church.',
    es: 'Un donativo en línea puede ser de {max} como máximo, con la comisión. Para dar más, llame a la iglesia.',
  },
  GIFT_TOTAL_CHANGED: {
    en: 'The fee has just changed, so the total is now {total}. Please check it and continue.',
    es: 'La comisión acaba de cambiar y el total ahora es {total}. Revíselo y continúe.',
  },
  RECURRING_GIFT_STOPPED: {
    en: 'This recurring gift has been stopped. You can start a new one at any time.',
    es: 'Este donativo recurrente ya se canceló. Puede comenzar otro cuando guste.',
  },
  INVALID_FEE_PERCENT: {
    en: 'Use a percentage from 0 to 10, such as 2.9.',
    es: 'Use un porcentaje de 0 a 10, como 2.9.',
  },
});
