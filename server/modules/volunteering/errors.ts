import { defineErrors } from '#platform/errors.ts';

export const volunteeringErrors = defineErrors({
  SHIFT_FULL: {
    en: 'The last place on this shift has been taken. Please choose another.',
    es: 'Ya se ocupó el último lugar de este turno. Por favor, elija otro.',
  },
  SHIFT_OVER: { en: 'This shift is over.', es: 'Este turno ya terminó.' },
  SHIFT_IN_THE_PAST: { en: 'Choose today or a later day.', es: 'Elija hoy o un día posterior.' },
  SHIFT_ENDS_BEFORE_START: {
    en: 'The shift must end after it starts, on the same day.',
    es: 'El turno debe terminar después de empezar, el mismo día.',
  },
  SHIFT_PLACES_TAKEN: {
    en: '{taken} people have signed up. Take someone off the shift before lowering its places.',
    es: 'Ya se anotaron {taken} personas. Quite a alguien del turno antes de reducir los lugares.',
  },
  COORDINATOR_UNKNOWN: {
    en: 'No one signs in with this email or phone. Ask them to create an account first.',
    es: 'Nadie inicia sesión con este correo o teléfono. Pídale que primero cree una cuenta.',
  },
});
