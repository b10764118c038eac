import { defineErrors } from '#platform/errors.ts';

export const signupErrors = defineErrors({
  SIGNUP_ALREADY_MADE: { en: '{name} is already on this list.', es: '{name} ya está en esta lista.' },
  SIGNUP_IS_CANCELLED: { en: 'This person is no longer on the list.', es: 'Esta persona ya no está en la lista.' },
  SIGNUP_IS_WAITING: { en: 'Give them a place first.', es: 'Primero asígnele un lugar.' },
});
