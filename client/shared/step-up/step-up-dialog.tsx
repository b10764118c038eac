import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useSecondFactorVerifyMutation } from '#generated/step-up.ts';
import { useForm } from '#shared/forms/use-form.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { SecondFactorForm } from './second-factor-form.tsx';
import { useStepUpTexts } from './texts.ts';

export default function StepUpDialog({ onDone }: { onDone: (isConfirmed: boolean) => void }): ReactNode {
  const t = useStepUpTexts();
  const [, verify] = useSecondFactorVerifyMutation();
  const form = useForm({ initial: { code: '' }, send: (values) => verify(values), onSuccess: () => onDone(true) });
  // It is opened from within forms, and one form cannot hold another.
  return createPortal(
    <Dialog title={t('confirmTitle')} onClose={() => onDone(false)}>
      <p className="text-soft mb-5">{t('confirmReason')}</p>
      <SecondFactorForm form={form} onPasskey={() => onDone(true)} />
    </Dialog>,
    document.body,
  );
}
