import type { ReactNode } from 'react';
import { useAdminTwoFactorVerifyMutation } from '#generated/admin-entrance.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { SecondFactorForm } from '#shared/step-up/second-factor-form.tsx';
import { UnfinishedSignIn } from '#shared/step-up/unfinished-sign-in.tsx';
import { Button } from '#shared/ui/button.tsx';
import { useStaffTexts } from '../texts.ts';

interface Props {
  twoFactorToken: string;
  accessToken?: string | null;
}

function FactorForm({ twoFactorToken, accessToken }: Props): ReactNode {
  const t = useStaffTexts();
  const { proceed, startOver } = useAdminAccess();
  const [, verify] = useAdminTwoFactorVerifyMutation();
  const form = useForm({
    initial: { code: '' },
    send: ({ code }) => verify({ twoFactorToken, code }, { refetch: false }),
    onSuccess: (answer) => proceed({ ...answer, accessToken }),
  });
  const hasTimedOut = form.problems.some(({ code }) => code === 'TWO_FACTOR_TIMED_OUT');
  const startAgain = (
    <Button variant="primary" onClick={startOver}>
      {t('twoFactor.startAgain')}
    </Button>
  );
  return (
    <SecondFactorForm
      form={form}
      failureTitle={t('twoFactor.failed')}
      action={hasTimedOut ? startAgain : undefined}
      onPasskey={() => proceed({ accessToken, adminToken: null })}
    />
  );
}

export function TwoFactorStep(props: Props): ReactNode {
  const form = <FactorForm {...props} />;
  return props.accessToken ? <UnfinishedSignIn token={props.accessToken}>{form}</UnfinishedSignIn> : form;
}
