import { defineErrors } from '#platform/errors.ts';

export const listErrors = defineErrors({
  LIST_UNKNOWN_CRITERION: {
    en: 'This field no longer exists. Choose another, or remove the condition.',
    es: 'Este campo ya no existe. Elija otro, o quite la condición.',
  },
  LIST_WRONG_OPERATOR: {
    en: 'This field cannot be compared in that way.',
    es: 'Este campo no se puede comparar de esa manera.',
  },
  LIST_UNKNOWN_OPTION: {
    en: 'One of these choices no longer exists. Remove it.',
    es: 'Una de estas opciones ya no existe. Quítela.',
  },
  LIST_INVALID_NUMBER: { en: 'Enter a number, such as 60.', es: 'Escriba un número, como 60.' },
  LIST_BROKEN: {
    en: 'The list “{name}” uses a field that was deleted. Edit the list first.',
    es: 'La lista «{name}» usa un campo que se eliminó. Primero edite la lista.',
  },
  LIST_NEEDS_CONDITION: { en: 'Add at least one condition.', es: 'Agregue al menos una condición.' },
  LIST_NAME_TAKEN: { en: 'Another list has this name.', es: 'Otra lista ya tiene este nombre.' },
  LIST_LIMIT: {
    en: 'There are already {limit} lists. Delete one first.',
    es: 'Ya hay {limit} listas. Primero elimine alguna.',
  },
  LIST_IN_USE: {
    en: 'A message that has not gone out is addressed to this list. Change or delete the message first.',
    es: 'Un mensaje que aún no sale va dirigido a esta lista. Primero cambie o elimine el mensaje.',
  },
  LIST_SCHEDULED: {
    en: 'A scheduled message goes to this list, so only someone who sends messages can change its conditions.',
    es: 'Un mensaje programado va a esta lista; solo quien envía mensajes puede cambiar sus condiciones.',
  },
});
