import { defineErrors } from '#platform/errors.ts';

export const prayerErrors = defineErrors({
  PRAYER_GROUP_NOT_YOURS: {
    en: 'Choose one of the groups that you are in.',
    es: 'Elija uno de los grupos a los que usted pertenece.',
  },
  PRAYER_GROUP_LEFT: {
    en: 'You are no longer in this group. Edit the request and choose other readers first.',
    es: 'Usted ya no está en este grupo. Primero edite la petición y elija quién puede verla.',
  },
  PRAYER_GROUP_NOT_CALLERS: {
    en: 'Choose one of the groups that the caller is in.',
    es: 'Elija uno de los grupos a los que pertenece quien llamó.',
  },
  PRAYER_CALLER_HAS_NO_EMAIL: {
    en: 'There is no confirmed email address for this caller, so a reply would not reach them.',
    es: 'No hay un correo confirmado de quien llamó, así que la respuesta no le llegaría.',
  },
  PRAYER_CHANGED: {
    en: 'The author changed this request a moment ago. Read it again, then decide.',
    es: 'La persona acaba de cambiar esta petición. Léala de nuevo y luego decida.',
  },
  PRAYER_NOT_OPEN: {
    en: 'Others cannot see this request at the moment.',
    es: 'Por el momento, los demás no pueden ver esta petición.',
  },
  PRAYER_FULL: {
    en: 'This request already has {limit} messages, which is as many as it can hold.',
    es: 'Esta petición ya tiene {limit} mensajes, que es el máximo.',
  },
  PRAYER_ASSIGNEE_CANNOT_SEE: {
    en: 'Choose someone whose role lets them see this request.',
    es: 'Elija a alguien cuya función le permita ver esta petición.',
  },
});
