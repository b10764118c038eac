import type { ReactNode } from 'react';
import {
  useChatMessageHideMutation,
  useChatMessageRestoreMutation,
  useChatMuteCreateMutation,
} from '#generated/chat-moderation.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { useLiveAdminTexts } from './texts.ts';

export interface Moderated {
  id: string;
  text: string;
  authorName: string;
  isHidden?: boolean;
}

/** Needs the admin's client. */
export function ModerationChoices({
  message: { id, text, isHidden },
  onClose,
}: {
  message: Moderated;
  onClose: () => void;
}): ReactNode {
  const t = useLiveAdminTexts();
  const act = useAction();
  const [, hide] = useChatMessageHideMutation();
  const [, restore] = useChatMessageRestoreMutation();
  const [, mute] = useChatMuteCreateMutation();
  const thenClose = (done: Promise<unknown>): void => void done.then((payload) => payload && onClose());
  return (
    <div className="grid grid-cols-1 gap-2">
      <blockquote className="border-clay mb-3 overflow-hidden border-l-2 pl-4">{text}</blockquote>
      <Button
        variant="primary"
        onClick={() =>
          thenClose(isHidden ? act(restore({ id }), t('chat.restored')) : act(hide({ id }), t('chat.hidden')))
        }
      >
        {t(isHidden ? 'chat.restore' : 'chat.hide')}
      </Button>
      <Button onClick={() => thenClose(act(mute({ messageId: id, hours: 24 }), t('chat.muted')))}>
        {t('chat.muteDay')}
      </Button>
      <Button onClick={() => thenClose(act(mute({ messageId: id }), t('chat.muted')))}>{t('chat.muteAlways')}</Button>
      <p className="text-soft mt-1 text-sm">{t('chat.muteHint')}</p>
    </div>
  );
}
