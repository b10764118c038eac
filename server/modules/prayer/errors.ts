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
