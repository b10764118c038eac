import { defineErrors } from '#platform/errors.ts';

export const eventErrors = defineErrors({
  DATE_IS_CANCELLED: { en: 'This date has been cancelled.', es: 'Esta fecha se canceló.' },
  EVENT_IS_CANCELLED: {
    en: 'This event has been cancelled. Put its date back first.',
    es: 'Este evento se canceló. Primero restablezca su fecha.',
  },
  CHOICES_DIFFER: {
    en: 'Give the same number of choices in both languages, in the same order.',
    es: 'Escriba el mismo número de opciones en ambos idiomas, en el mismo orden.',
  },
  EVENT_IN_USE: {
    en: 'People have signed up for this event, so it cannot be deleted. Cancel it, or make it a draft.',
    es: 'Hay personas inscritas en este evento, así que no se puede eliminar. Cancélelo o páselo a borrador.',
  },
  EVENT_PICTURE_EXPIRED: {
    en: 'This picture is no longer here. Please upload it again.',
    es: 'Esta imagen ya no está disponible. Por favor, súbala de nuevo.',
  },
});
