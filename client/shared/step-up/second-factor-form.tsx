import { Fingerprint } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSecondFactorKindsQuery, useSecondFactorVerifyMutation } from '#generated/step-up.ts';
import { CodeField } from '#shared/credentials/code-form.tsx';
import { usePasskeyPrompt } from '#shared/credentials/use-passkey-prompt.ts';
import { WherePasskeysWork } from '#shared/credentials/where-passkeys-work.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useStepUpTexts } from './texts.ts';

interface Props {
  /** Sends a code from the app, or a recovery code. */
  form: FormState<{ code: string }>;
  /** Called once the server has accepted a passkey. */
  onPasskey: () => void;
  failureTitle?: string;
  /** Takes the place of the button that sends the code. */
  action?: ReactNode;
}

function PasskeyForm({ onPasskey, failureTitle }: Pick<Props, 'onPasskey' | 'failureTitle'>): ReactNode {
  const t = useStepUpTexts();
  const { signWithPasskey } = usePasskeyPrompt();
  const [, verify] = useSecondFactorVerifyMutation();
  const form = useForm({
    initial: {},
    send: () => signWithPasskey((passkey) => verify({ passkey })),
    onSuccess: onPasskey,
  });
  return (
    <WherePasskeysWork explains>
      <Form form={form} failureTitle={failureTitle}>
        <SubmitButton form={form}>
          <Fingerprint className="size-5 shrink-0" /> {t('usePasskey')}
        </SubmitButton>
      </Form>
    </WherePasskeysWork>
  );
}

/** Offers the factors that the account has. */
export function SecondFactorForm({ form, onPasskey, failureTitle, action }: Props): ReactNode {
  const t = useStepUpTexts();
  const [isRecovering, setRecovering] = useState(false);
  const [ofOtherKind, setOfOtherKind] = useState<unknown>();
  const field = { ...form.field('code'), ...(form.problems === ofOtherKind && { problems: [] }) };
  function switchKind(): void {
    field.onChange('');
    setOfOtherKind(form.problems);
    setRecovering(!isRecovering);
  }
  return (
    <Loaded query={useSecondFactorKindsQuery({ requestPolicy: 'cache-and-network' })}>
      {({ secondFactorKinds }) => {
        const hasAuthenticatorApp = secondFactorKinds.includes('app');
        const offersPasskey = secondFactorKinds.includes('passkey') && !isRecovering;
        return (
          <div className="grid grid-cols-1 gap-5">
            {offersPasskey && <PasskeyForm onPasskey={onPasskey} failureTitle={failureTitle} />}
            {(hasAuthenticatorApp || isRecovering) && (
              <Form form={form} failureTitle={failureTitle}>
                {failureTitle && field.problems.length > 0 && <Notice tone="error">{failureTitle}</Notice>}
                <p>{t(isRecovering ? 'askRecovery' : offersPasskey ? 'orAsk' : 'ask')}</p>
                <CodeField
                  key={String(isRecovering)}
                  {...field}
                  autoFocus={!offersPasskey}
                  {...(isRecovering && { label: t('recoveryCode'), inputMode: 'text' })}
                />
                {action ?? (
                  <SubmitButton form={form} variant={offersPasskey ? 'outline' : 'primary'}>
                    {t('verify')}
                  </SubmitButton>
                )}
              </Form>
            )}
            <Button variant="quiet" isSmall onClick={switchKind}>
              {t(!isRecovering ? 'useRecovery' : hasAuthenticatorApp ? 'useApp' : 'usePasskey')}
            </Button>
          </div>
        );
      }}
    </Loaded>
  );
}
