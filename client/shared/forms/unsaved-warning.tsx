import { useEffect, type ReactNode } from 'react';
import { useLeaveGuard } from '#shared/routing/guarded-history.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';

export function DiscardDialog({ onDiscard, onStay }: { onDiscard: () => void; onStay: () => void }): ReactNode {
  const t = useCommonTexts();
  return (
    <ConfirmDialog
      title={t('unsaved.title')}
      consequence={t('unsaved.consequence')}
      confirmLabel={t('unsaved.discard')}
      onConfirm={onDiscard}
      onClose={onStay}
    />
  );
}

/** Render it only while there is something to lose. */
export function UnsavedWarning(): ReactNode {
  const held = useLeaveGuard();
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
  return held && <DiscardDialog onDiscard={held.leave} onStay={held.stay} />;
}
