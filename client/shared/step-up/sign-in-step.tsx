import type { ReactNode } from 'react';
import { useSecondFactorVerifyMutation } from '#generated/step-up.ts';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { SecondFactorForm } from './second-factor-form.tsx';
import { useStepUpTexts } from './texts.ts';
import { UnfinishedSignIn } from './unfinished-sign-in.tsx';

function FactorForm({ onProved }: { onProved: () => void }): ReactNode {
  const t = useStepUpTexts();
  const [, verify] = useSecondFactorVerifyMutation();
  const form = useForm({
    initial: { code: '' },
    send: (values) => verify(values, { refetch: false }),
    onSuccess: onProved,
  });
  return <SecondFactorForm form={form} onPasskey={onProved} failureTitle={t('failed')} />;
}

interface Props {
  token: string;
  onProved: () => void;
  onBack: () => void;
}

export default function SignInStep({ token, onProved, onBack }: Props): ReactNode {
  const t = useStepUpTexts();
  return (
    <div className="grid grid-cols-1 gap-1">
      <p className="mb-3 font-semibold">{t('signInReason')}</p>
      <UnfinishedSignIn token={token}>
        <FactorForm onProved={onProved} />
      </UnfinishedSignIn>
      <Button variant="quiet" isSmall onClick={onBack}>
        {t('startAgain')}
      </Button>
    </div>
  );
}
