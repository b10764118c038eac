import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChatMessageDeleteMutation, type ChatLineFragment } from '#generated/chat.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { useWatchTexts } from '../texts.ts';

export default function DeleteMessage({ message: { id, text } }: { message: ChatLineFragment }): ReactNode {
  const t = useWatchTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, remove] = useChatMessageDeleteMutation();
  const [isAsking, setAsking] = useState(false);
  async function confirm(): Promise<void> {
    await act(remove({ id }, { refetch: false }));
    setAsking(false);
  }
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={t('chat.delete')}
        className="icon-button text-soft -mr-2"
        onClick={() => setAsking(true)}
      >
        <Trash2 className="size-5" />
      </button>
      {isAsking && (
        <ConfirmDialog
          title={t('chat.delete')}
          consequence={t('chat.deleteConsequence', { text })}
          confirmLabel={common('delete')}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
