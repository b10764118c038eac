import { defineForum } from '#modules/moderation';
import { ChatReport } from './entities/chat-message.ts';
import { liveErrors } from './errors.ts';

export const CHAT = defineForum({
  name: 'chat',
  report: ChatReport,
  itemKey: 'messageId',
  path: '/watch',
  queuePath: '/admin/chat?show=reported',
  notices: {
    reported: { en: 'A chat message was reported', es: 'Alguien reportó un mensaje del chat' },
    removed: {
      en: 'A moderator removed one of your chat messages',
      es: 'Un moderador retiró uno de sus mensajes del chat',
    },
    muted: {
      en: 'A moderator has paused your messages in the chat',
      es: 'Un moderador puso en pausa sus mensajes en el chat',
    },
  },
  mutedError: liveErrors.CHAT_MUTED,
});
