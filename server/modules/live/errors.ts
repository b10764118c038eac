import { defineErrors } from '#platform/errors.ts';

export const liveErrors = defineErrors({
  STREAM_TIME_PASSED: {
    en: 'That time has passed. Choose a later one, or go live now.',
    es: 'Esa hora ya pasó. Elija una posterior o salga en vivo ahora.',
  },
  STREAM_ALREADY_STARTED: {
    en: 'This stream has begun, so its time cannot change.',
    es: 'Esta transmisión ya comenzó, así que su hora no se puede cambiar.',
  },
  ANOTHER_STREAM_IS_LIVE: {
    en: 'Another stream is live now. End it first.',
    es: 'Hay otra transmisión en vivo. Termínela primero.',
  },
  STREAM_NOT_STARTED: { en: 'This stream has not begun.', es: 'Esta transmisión no ha comenzado.' },
  STREAM_NOT_ENDED: { en: 'End the stream first.', es: 'Primero termine la transmisión.' },
  STREAM_HAS_NO_RECORDING: {
    en: 'This link shows whatever is live on the channel. Edit the stream, paste the link of its recording, and try again.',
    es: 'Este enlace muestra lo que el canal tenga en vivo. Edite la transmisión, pegue el enlace de su grabación y vuelva a intentarlo.',
  },
  CHAT_CLOSED: { en: 'The chat is closed now.', es: 'El chat está cerrado en este momento.' },
  CHAT_MUTED: {
    en: 'A moderator has paused your messages until {when}. You can still watch and read.',
    es: 'Un moderador puso en pausa sus mensajes hasta {when}. Puede seguir viendo y leyendo.',
  },
});
