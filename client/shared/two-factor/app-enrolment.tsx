import { useState, type ReactNode } from 'react';
import {
  useTwoFactorBeginMutation,
  useTwoFactorConfirmMutation,
  type TwoFactorBeginMutation,
  type TwoFactorConfirmMutation,
} from '#generated/two-factor.ts';
import { useAction } from '#shared/api/use-action.ts';
import { CodeField } from '#shared/credentials/code-form.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { Button, type ButtonProps } from '#shared/ui/button.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { useTwoFactorTexts } from './texts.ts';

type Enrolment = TwoFactorBeginMutation['twoFactorBegin'];
type Enrolled = TwoFactorConfirmMutation['twoFactorConfirm'];

interface DialogProps {
  enrolment: Enrolment;
  onClose: (enrolled?: Enrolled) => void;
}

function EnrolmentDialog({ enrolment: { secret, qrCode }, onClose }: DialogProps): ReactNode {
  const t = useTwoFactorTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, confirm] = useTwoFactorConfirmMutation();
  const [enrolled, setEnrolled] = useState<Enrolled>();
  const form = useForm({
    initial: { code: '' },
    send: ({ code }) => stepUp(() => confirm({ code, secret })),
    onSuccess: (payload) => setEnrolled(payload),
  });
  if (enrolled) return <RecoveryCodes codes={enrolled.recoveryCodes ?? []} onClose={() => onClose(enrolled)} />;
  return (
    <FormDialog title={t('addApp')} form={form} submitLabel={t('verify')} onClose={() => onClose()}>
      <p>{t('scan')}</p>
      <div className="grid justify-items-center gap-2 text-center">
        <img src={qrCode ?? undefined} alt={t('qrCode')} width={208} height={208} className="rounded-xl" />
        <p className="text-soft text-sm">{t('key')}</p>
        <code className="max-w-64 select-all">
          {secret?.match(/.{1,4}/g)?.map((group, place) => (
            <span key={place} className="mx-1 inline-block">
              {group}
            </span>
          ))}
        </code>
      </div>
      <CodeField {...form.field('code')} />
      {stepUpDialog}
    </FormDialog>
  );
}

/** Enrols an authenticator app, in place of the present one if there is one. `onEnrolled` follows the recovery codes. */
export function AppEnrolmentButton({
  onEnrolled,
  ...button
}: ButtonProps & { onEnrolled?: (enrolled: Enrolled) => void }): ReactNode {
  const act = useAction();
  const { stepUp, stepUpDialog } = useStepUp();
  const [{ fetching }, begin] = useTwoFactorBeginMutation();
  const [enrolment, setEnrolment] = useState<Enrolment>();
  function close(enrolled?: Enrolled): void {
    setEnrolment(undefined);
    if (enrolled) onEnrolled?.(enrolled);
  }
  return (
    <>
      <Button
        {...button}
        isBusy={fetching}
        onClick={() => void act(stepUp(() => begin({ isReplacing: true }))).then(setEnrolment)}
      />
      {stepUpDialog}
      {enrolment && <EnrolmentDialog enrolment={enrolment} onClose={close} />}
    </>
  );
}
