import { defineErrors } from '#platform/errors.ts';

export const groupErrors = defineErrors({
  GROUP_FULL: { en: 'This group has no places left.', es: 'Ya no quedan lugares en este grupo.' },
  GROUP_TOO_FEW_PLACES: {
    en: 'Nobody was added. Places needed: {count}. Places left: {places}. Choose fewer people, or use the waitlist.',
    es: 'No se agregó a nadie. Lugares necesarios: {count}. Libres: {places}. Elija a menos personas, o use la lista de espera.',
  },
  GROUP_SELECTION_TOO_LARGE: {
    en: 'Choose at most {limit} people at a time.',
    es: 'Elija un máximo de {limit} personas a la vez.',
  },
  GROUP_CAPACITY_TOO_SMALL: {
    en: 'The group already has {count} people.',
    es: 'El grupo ya tiene {count} personas.',
  },
  GROUP_ARCHIVED: { en: 'This group has ended. Reopen it first.', es: 'Este grupo ya terminó. Reábralo primero.' },
  GROUP_HAS_HISTORY: {
    en: 'People have been in this group, so it can be archived but not deleted.',
    es: 'Este grupo ya tuvo participantes, así que se puede archivar pero no eliminar.',
  },
  GROUP_NEEDS_RECORD: {
    en: 'The church office has to link your account to your record before you can join. Please call or write to them.',
    es: 'La oficina debe vincular su cuenta con su ficha para que pueda unirse. Por favor, llámeles o escríbales.',
  },
  GROUP_NEEDS_OFFICE: {
    en: 'The church office has to confirm this account first. Please call or write to them.',
    es: 'Primero, la oficina de la iglesia debe confirmar esta cuenta. Por favor, llámeles o escríbales.',
  },
  GROUP_LEADERS_ONLY: {
    en: 'Only a leader of the group can do this.',
    es: 'Solo quien dirige el grupo puede hacer esto.',
  },
  GROUP_LAST_LEADER: {
    en: 'The group would have no leader. Hand it over to someone first.',
    es: 'El grupo se quedaría sin líder. Primero entrégueselo a otra persona.',
  },
  GROUP_LEADER_NEEDS_ACCOUNT: {
    en: '{name} needs an account on this site in order to lead.',
    es: '{name} necesita una cuenta en este sitio para poder dirigir.',
  },
  GROUP_LEADER_IS_CHILD: { en: 'A child cannot lead a group.', es: 'Un menor no puede dirigir un grupo.' },
  GROUP_NOT_ON_ROSTER: {
    en: 'This person is no longer in the group.',
    es: 'Esta persona ya no está en el grupo.',
  },
  GROUP_ALREADY_ON_ROSTER: { en: '{name} is already in the group.', es: '{name} ya está en el grupo.' },
  GROUP_MEETING_IN_PAST: { en: 'Choose today or a later day.', es: 'Elija hoy o un día posterior.' },
  GROUP_MEETING_TOO_FAR: { en: 'Choose a day within a year.', es: 'Elija un día dentro del próximo año.' },
  GROUP_MEETING_OVER: {
    en: 'This meeting has already taken place.',
    es: 'Esta reunión ya se llevó a cabo.',
  },
  GROUP_MEETING_CLASH: {
    en: 'The group already meets on that day at that time.',
    es: 'El grupo ya se reúne ese día a esa hora.',
  },
  GROUP_MEETING_CANCELLED: { en: 'This meeting was cancelled.', es: 'Esta reunión se canceló.' },
  GROUP_ATTENDANCE_TOO_EARLY: {
    en: 'Attendance can be taken from the day of the meeting.',
    es: 'La asistencia se puede tomar a partir del día de la reunión.',
  },
});
