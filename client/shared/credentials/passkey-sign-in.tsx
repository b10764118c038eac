import { Fingerprint } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePasskeySignInMutation } from '#generated/credentials.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCredentialTexts } from './texts.ts';
import { usePasskeyPrompt } from './use-passkey-prompt.ts';
import type { FinishSignIn } from './pending-sign-in.ts';
import { WherePasskeysWork } from './where-passkeys-work.tsx';

interface Props {
  onSignedIn: FinishSignIn;
  failureTitle?: string;
  className?: string;
}

export function PasskeySignIn({ onSignedIn, failureTitle, className }: Props): ReactNode {
  const t = useCredentialTexts();
  const { signWithPasskey } = usePasskeyPrompt();
  const [, signIn] = usePasskeySignInMutation();
  const form = useForm({
    initial: {},
    send: () => signWithPasskey((response) => signIn({ response }, { refetch: false })),
    onSuccess: onSignedIn,
  });
  return (
    <div className={className}>
      <WherePasskeysWork>
        <Form form={form} failureTitle={failureTitle}>
          <SubmitButton form={form} variant="outline">
            <Fingerprint className="size-5 shrink-0" /> {t('passkey.signIn')}
          </SubmitButton>
        </Form>
      </WherePasskeysWork>
    </div>
  );
}
