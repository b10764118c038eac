import { Fingerprint } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePasskeyAddBeginMutation, usePasskeyAddMutation } from '#generated/two-factor.ts';
import { useCredentialTexts } from '#shared/credentials/texts.ts';
import { usePasskeyPrompt } from '#shared/credentials/use-passkey-prompt.ts';
import { WherePasskeysWork } from '#shared/credentials/where-passkeys-work.tsx';
import { PasswordField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import type { Look } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { useTwoFactorTexts } from './texts.ts';

const BLANK = { currentPassword: '' };

/** One tap, unless the server asks for more. `onTurnedOn` follows the recovery codes of a first second factor. */
export function AddPasskey({ onTurnedOn, ...look }: Look & { onTurnedOn?: () => void }): ReactNode {
  const t = useTwoFactorTexts();
  const credentials = useCredentialTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const { createPasskey } = usePasskeyPrompt();
  const [, begin] = usePasskeyAddBeginMutation();
  const [, add] = usePasskeyAddMutation();
  const [codes, setCodes] = useState<string[] | null>(null);
  const form = useForm({
    initial: BLANK,
    send: async (proof) =>
      createPasskey(await stepUp(() => begin(proof, { refetch: false })), (response) =>
        stepUp(() => add({ response })),
      ),
    onSuccess({ recoveryCodes }): void {
      form.reset(BLANK);
      if (recoveryCodes) setCodes(recoveryCodes);
      else showToast({ title: t('passkeys.added') });
    },
  });
  const password = form.field('currentPassword');
  function closeCodes(): void {
    setCodes(null);
    onTurnedOn?.();
  }
  return (
    <WherePasskeysWork explains>
      <Form form={form}>
        {(password.problems.length > 0 || password.value !== '') && (
          <PasswordField {...password} label={credentials('password.current')} autoComplete="current-password" />
        )}
        <SubmitButton form={form} {...look}>
          <Fingerprint className="size-5 shrink-0" /> {t('passkeys.add')}
        </SubmitButton>
      </Form>
      {stepUpDialog}
      {codes && <RecoveryCodes codes={codes} onClose={closeCodes} />}
    </WherePasskeysWork>
  );
}
