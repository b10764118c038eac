import type { ReactNode } from 'react';
import { useCodeSendMutation, usePasswordResetSendMutation } from '#generated/auth.ts';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import type { CodeRequest } from '#shared/credentials/pending-sign-in.ts';
import { useCredentialTexts } from '#shared/credentials/texts.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAuthTexts } from '../texts.ts';
import { AddressField, chosenAddress, type ChannelChoice } from './address-field.tsx';

type Answer = MutationAnswer<Record<string, { requestId: string | null; userErrors: Problem[] }>>;

interface Props extends ChannelChoice {
  isPasswordReset?: boolean;
  /** Puts the cursor in the address, and keeps the button off until there is one. */
  isAddressFirst?: boolean;
  onSent: (request: CodeRequest) => void;
  onBack?: () => void;
}

/** Asks for a sign-in link, a texted code, or a way to replace a forgotten password. */
export function CodeRequestForm({ isPasswordReset, isAddressFirst, onSent, onBack, ...choice }: Props): ReactNode {
  const t = useAuthTexts();
  const common = useCommonTexts();
  const credentials = useCredentialTexts();
  const { sendsEmail } = useChurch();
  const [, sendCode] = useCodeSendMutation();
  const [, sendReset] = usePasswordResetSendMutation();
  const { channel } = choice;
  const isEmail = channel === 'email';
  const form = useForm({
    initial: { email: '', phone: '' },
    send: (values): Promise<Answer> =>
      (isPasswordReset ? sendReset : sendCode)({ input: chosenAddress(values, channel) }, { refetch: false }),
    onSuccess({ requestId }, values) {
      if (isEmail && sendsEmail)
        showToast({ title: credentials('linkSent.title'), description: credentials('linkSent.description') });
      onSent({ requestId: requestId ?? '', address: values[channel].trim() });
    },
    onFailure: ([problem]) => showToast({ title: problem?.message ?? common('wentWrong'), tone: 'destructive' }),
  });
  return (
    <Form form={form}>
      <p>{t(isPasswordReset ? 'forgot.description' : isEmail ? 'code.description' : 'code.phoneDescription')}</p>
      <AddressField form={form} {...choice} autoFocus={isAddressFirst} />
      <SubmitButton form={form} disabled={isAddressFirst && !form.values[channel].trim()}>
        {t(isPasswordReset ? 'forgot.submit' : isEmail ? 'code.sendLink' : 'code.sendText')}
      </SubmitButton>
      {!isEmail && <p className="text-soft -mt-2 text-center text-sm">{t('code.rates')}</p>}
      {onBack && (
        <Button variant="quiet" onClick={onBack}>
          {common('back')}
        </Button>
      )}
    </Form>
  );
}
