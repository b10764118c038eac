import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, type ButtonProps } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface Question {
  title: string;
  /** Names what will be lost. */
  consequence: string;
  confirmLabel: string;
  /** When the act is itself a cancelling, a "Cancel" button would read as agreeing. */
  isCancellation?: boolean;
  onConfirm: () => unknown;
}

export function ConfirmDialog({
  title,
  consequence,
  confirmLabel,
  isCancellation,
  onConfirm,
  onClose,
}: Question & { onClose: () => void }): ReactNode {
  const t = useCommonTexts();
  const [isBusy, setBusy] = useState(false);
  async function confirm(): Promise<void> {
    setBusy(true);
    await onConfirm();
    setBusy(false);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{consequence}</p>
      <div className="mt-6 flex flex-wrap justify-end gap-3">
        <Button onClick={onClose}>{t(isCancellation ? 'goBack' : 'cancel')}</Button>
        <Button variant="danger" isBusy={isBusy} onClick={() => void confirm()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({
  title,
  consequence,
  confirmLabel,
  isCancellation,
  onConfirm,
  ...button
}: Question & ButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  async function confirm(): Promise<void> {
    await onConfirm();
    setAsking(false);
  }
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          {...{ title, consequence, confirmLabel, isCancellation }}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
