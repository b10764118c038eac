import {
  useChatMessageHideMutation,
  useChatMessageRestoreMutation,
  useChatMuteCreateMutation,
} from '#generated/chat-moderation.ts';
import type { Policy } from '#shared/moderation/decisions.tsx';
import { useWatchTexts } from '../texts.ts';

/** Needs the admin's client. Removing asks no question, since a service does not wait and it can be undone. */
export function useChatPolicy(): (id: string) => Policy {
  const t = useWatchTexts();
  const [, hide] = useChatMessageHideMutation();
  const [, restore] = useChatMessageRestoreMutation();
  const [, mute] = useChatMuteCreateMutation();
  return (id) => ({
    decide: (isRemoved, reportIds) => (isRemoved ? hide({ id }) : restore({ id, reportIds })),
    muteLengths: [1, 7, 30, 365, null],
    muteHint: t('chat.muteHint'),
    mute: (days) => mute({ messageId: id, hours: days && days * 24 }),
  });
}
