import { defineErrors } from '#platform/errors.ts';

export const familyErrors = defineErrors({
  FAMILY_NEEDS_RECORD: {
    en: 'The office first has to confirm who you are. Please ask them.',
    es: 'Primero, la oficina debe confirmar quién es usted. Por favor, pídaselo.',
  },
  FAMILY_ADULTS_ONLY: {
    en: 'This is only for adults. If our record of an age is wrong, tell the office.',
    es: 'Esto es solo para adultos. Si tenemos mal una edad, avise a la oficina.',
  },
  BIRTH_DATE_OF_CHILD: {
    en: 'That is the birthday of someone under 18. Please check the year.',
    es: 'Esa fecha es de alguien menor de 18 años. Por favor, revise el año.',
  },
  BIRTH_DATE_OF_ADULT: {
    en: 'Someone who is 18 or older has their own account. Check the year, or ask the office to add them.',
    es: 'Quien tiene 18 años o más usa su propia cuenta. Revise el año, o pida a la oficina que le agregue.',
  },
  ADDRESS_UNCHANGED: {
    en: 'This is still the old address. Enter the new one.',
    es: 'Esta sigue siendo la dirección anterior. Escriba la nueva.',
  },
  CHILDREN_LEFT_ALONE: {
    en: 'That would leave the children in a household with no adult. Please ask the office.',
    es: 'Así los niños quedarían en un hogar sin adultos. Por favor, consulte en la oficina.',
  },
  ALLERGIES_CLOSED: {
    en: 'This child’s allergies are not open to you yet. Please tell a pastor what they are.',
    es: 'Usted aún no tiene acceso a las alergias de este menor. Por favor, dígaselas a un pastor.',
  },
  CHILD_ALREADY_THERE: {
    en: '{name} is already in your family, with other details. Close this and choose Correct beside that name.',
    es: '{name} ya está en su familia, con otros datos. Cierre esto y elija Corregir junto a ese nombre.',
  },
  CHILDREN_TOO_MANY: {
    en: 'You can add up to {limit} children here. Ask the office to add more.',
    es: 'Aquí puede agregar hasta {limit} hijos. Para agregar más, pídalo en la oficina.',
  },
  NOT_A_RELATIVE: {
    en: 'You can no longer act for this person. Nothing was changed.',
    es: 'Usted ya no puede hacer esto por esta persona. No se cambió nada.',
  },
  RELATIVE_ADDRESS_INVALID: {
    en: 'Enter a mobile number with its area code, or an email address.',
    es: 'Escriba un celular con su código de área, o un correo electrónico.',
  },
  RELATIVE_ADDRESS_IS_OWN: {
    en: 'This belongs to the person who is to be helped. Enter the relative’s own mobile number or email.',
    es: 'Este dato es de quien recibirá la ayuda. Escriba el celular o el correo propio del familiar.',
  },
  RELATIVE_UNREACHABLE: {
    en: 'We cannot send an invitation there today. Try another mobile number or email.',
    es: 'Hoy no podemos enviar una invitación ahí. Pruebe con otro celular o correo.',
  },
  RELATIVES_TOO_MANY: {
    en: 'There can be up to {limit} trusted relatives. Remove one first.',
    es: 'Puede haber hasta {limit} familiares de confianza. Primero quite a uno.',
  },
  RELATIVE_NEEDS_PRESENCE: {
    en: 'A relative is named only with the person here, and at their wish.',
    es: 'Solo se nombra a un familiar con la persona presente y a petición suya.',
  },
  RELATIVE_INVITATION_GONE: {
    en: 'This invitation has ended. Ask for a new one.',
    es: 'Esta invitación ya terminó. Pida una nueva.',
  },
});
