import { use, useState, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { Form, SubmitButton } from './form.tsx';
import { DiscardDialog, UnsavedWarning } from './unsaved-warning.tsx';
import type { FormStatus } from './use-form.ts';

interface Props {
  title: string;
  form: FormStatus;
  onClose: () => void;
  submitLabel?: string;
  isWide?: boolean;
  /** Stands apart from Save and Cancel; usually Delete. */
  extraAction?: ReactNode;
  children: ReactNode;
}

export function FormDialog({ title, form, onClose, submitLabel, isWide, extraAction, children }: Props): ReactNode {
  const t = useCommonTexts();
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => (form.isDirty ? setLeaving(true) : onClose());
  return (
    <Dialog title={title} isWide={isWide} onClose={leave}>
      <Form form={form}>
        {children}
        <div className="dialog-actions" hidden={use(ReadOnly)}>
          {extraAction && <div className="mr-auto">{extraAction}</div>}
          <div className="flex max-w-full grow flex-wrap justify-end gap-3">
            <Button onClick={leave}>{t('cancel')}</Button>
            <SubmitButton form={form}>{submitLabel ?? t('save')}</SubmitButton>
          </div>
        </div>
      </Form>
      {form.isDirty && <UnsavedWarning />}
      {isLeaving && <DiscardDialog onDiscard={onClose} onStay={() => setLeaving(false)} />}
    </Dialog>
  );
}
