import type { ReactNode } from 'react';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { useUnsentNotesTexts } from './texts.ts';

export function UnsentNotesDialog({ onAnswer }: { onAnswer: (isSure: boolean) => void }): ReactNode {
  const t = useUnsentNotesTexts();
  return (
    <ConfirmDialog
      title={t('title')}
      consequence={t('consequence')}
      confirmLabel={t('signOut')}
      onConfirm={() => onAnswer(true)}
      onClose={() => onAnswer(false)}
    />
  );
}
