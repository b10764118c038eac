import { useState, type ReactNode } from 'react';
import { useAdminTwoFactorVerifyMutation } from '../../../../generated/admin-entrance.ts';
import { useAdmission } from '../../../../shared/admin/admission.tsx';
import { CodeField } from '../../../../shared/credentials/code-form.tsx';
import { Form, SubmitButton } from '../../../../shared/forms/form.tsx';
import { useForm } from '../../../../shared/forms/use-form.ts';
import { Button } from '../../../../shared/ui/button.tsx';
import { Notice } from '../../../../shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';

export function TwoFactorStep({ twoFactorToken }: { twoFactorToken: string }): ReactNode {
  const t = useStaffTexts();
  const { proceed, startOver } = useAdmission();
  const [, verify] = useAdminTwoFactorVerifyMutation();
  const [isRecovering, setRecovering] = useState(false);
  const form = useForm({
    initial: { code: '' },
    send: ({ code }) => verify({ twoFactorToken, code }, { refetch: false }),
    onSuccess: proceed,
  });
  const field = form.field('code');
  const hasTimedOut = form.problems.some(({ code }) => code === 'TWO_FACTOR_TIMED_OUT');
  return (
    <Form form={form} failureTitle={t('twoFactor.failed')}>
      {field.problems.length > 0 && <Notice tone="error">{t('twoFactor.failed')}</Notice>}
      {!isRecovering && <p>{t('twoFactor.ask')}</p>}
      <CodeField
        {...field}
        autoFocus
        {...(isRecovering && { label: t('twoFactor.recoveryCode'), inputMode: 'text' })}
      />
      {hasTimedOut ? (
        <Button variant="primary" onClick={startOver}>
          {t('twoFactor.startAgain')}
        </Button>
      ) : (
        <SubmitButton form={form}>{t('twoFactor.verify')}</SubmitButton>
      )}
      <Button variant="quiet" isSmall onClick={() => setRecovering(!isRecovering)}>
        {t(isRecovering ? 'twoFactor.useApp' : 'twoFactor.useRecovery')}
      </Button>
    </Form>
  );
}
