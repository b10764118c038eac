import { defineErrors } from '#platform/errors.ts';

export const givingErrors = defineErrors({
  FUND_NAME_TAKEN: { en: 'Another fund has this name.', es: 'Otro fondo ya tiene este nombre.' },
  FUND_LAST_OPEN: {
    en: 'Keep at least one fund open, so that people can give.',
    es: 'Deje al menos un fondo abierto para que se pueda dar.',
  },
  FUND_IS_CLOSED: { en: 'This fund is closed. Choose another.', es: 'Este fondo está cerrado. Elija otro.' },
  FUND_REPEATED: { en: 'Choose a different fund.', es: 'Elija un fondo distinto.' },
  GIFT_DAY_UNLIKELY: {
    en: 'Check the year. Use a date from {first} to {last}.',
    es: 'Revise el año. Use una fecha del {first} al {last}.',
  },
  GIFT_DAYS_BACKWARD: { en: 'Use {first} or a later date.', es: 'Use el {first} o una fecha posterior.' },
  GIFT_IS_ONLINE: {
    en: 'This gift was paid online. Refund it on the Online tab, and the ledger follows by itself.',
    es: 'Este donativo se pagó en línea. Reembólselo en la pestaña En línea y el libro se actualizará solo.',
  },
  GIFT_ALREADY_REVERSED: { en: 'This gift has already been reversed.', es: 'Este donativo ya se revirtió.' },
  GIFT_NOT_REVERSED: {
    en: 'This gift has no reversal that can be taken back.',
    es: 'Este donativo no tiene una reversión que se pueda anular.',
  },
  GIFT_NOT_IN_FUND: { en: 'None of this gift is in that fund.', es: 'Nada de este donativo está en ese fondo.' },
  BATCH_CLOSED: {
    en: 'This batch is closed. Correct a gift by reversing it.',
    es: 'Este lote está cerrado. Para corregir un donativo, reviértalo.',
  },
  BATCH_EMPTY: { en: 'Enter at least one gift first.', es: 'Primero registre al menos un donativo.' },
  BATCH_DOES_NOT_MATCH: {
    en: 'The entries come to {entered} and the count to {counted}, a difference of {difference}.',
    es: 'Lo registrado suma {entered} y el conteo {counted}: hay una diferencia de {difference}.',
  },
  BATCH_NOT_COUNTED: {
    en: 'The first counter has yet to finish this batch.',
    es: 'La primera persona aún no termina de contar este lote.',
  },
  BATCH_NEEDS_SECOND_PERSON: {
    en: 'A second person must confirm this batch, signed in as themselves.',
    es: 'Una segunda persona debe confirmar este lote desde su propia cuenta.',
  },
  BATCH_CHANGED: {
    en: 'The batch changed after you opened it. Check it again.',
    es: 'El lote cambió después de que usted lo abrió. Revíselo de nuevo.',
  },
  PLEDGE_OVERLAPS: {
    en: 'This person already has a pledge to this fund for some of these days. Change that one instead.',
    es: 'Esta persona ya tiene una promesa a este fondo en algunas de estas fechas. Modifique esa.',
  },
  DONOR_NOT_DELETED: {
    en: 'This donor is in the church’s records. The office can merge them.',
    es: 'Este donante está en las fichas de la iglesia. La oficina puede combinar su ficha.',
  },
  SAME_DONOR: { en: 'Choose the other record of this donor.', es: 'Elija la otra ficha de este donante.' },
  DONOR_HAS_ADDRESS: {
    en: 'This donor already has an address. The office can change it.',
    es: 'Este donante ya tiene dirección. La oficina puede cambiarla.',
  },
});
