import type { ReactNode } from 'react';
import { useAdminChatMutesQuery, useChatMuteLiftMutation } from '#generated/chat-moderation.ts';
import { MuteList } from '#shared/moderation/mute-list.tsx';
import { useLiveAdminTexts } from './texts.ts';

export default function ChatMutesPage(): ReactNode {
  const [, lift] = useChatMuteLiftMutation();
  return (
    <MuteList query={useAdminChatMutesQuery()} lift={lift} description={useLiveAdminTexts()('chat.mutesDescription')} />
  );
}
