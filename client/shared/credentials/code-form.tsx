import type { ReactNode } from 'react';
import { useCodeSignInMutation } from '#generated/credentials.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { TextField, type TextProps } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import type { CodeRequest, FinishSignIn } from './pending-sign-in.ts';
import { useCredentialTexts } from './texts.ts';

/** False when no provider can send it and the server does not print it either. */
function useCanArrive(address: string): boolean {
  const { sendsEmail, sendsTexts, printsMessages } = useChurch();
  return printsMessages || (address.includes('@') ? sendsEmail : sendsTexts);
}

/** Says where to look for the message, or that no provider is there to send it. */
export function SentNotice({ address, hasLink = true }: { address: string; hasLink?: boolean }): ReactNode {
  const t = useCredentialTexts();
  const { sendsEmail, sendsTexts, phone } = useChurch();
  const isEmail = address.includes('@');
  if (!useCanArrive(address))
    return (
      <Notice tone="error">{t(isEmail ? 'cannotSend.email' : 'cannotSend.text', { phone: formatPhone(phone) })}</Notice>
    );
  if (!(isEmail ? sendsEmail : sendsTexts)) return <Notice>{t(isEmail ? 'notSent.email' : 'notSent.text')}</Notice>;
  const key = !isEmail ? 'code.texted' : hasLink ? 'code.emailed' : 'code.emailedCodeOnly';
  return <Notice tone="success">{t(key, { address: formatPhone(address) })}</Notice>;
}

export function CodeField(props: Omit<TextProps, 'label'> & { label?: string }): ReactNode {
  const t = useCredentialTexts();
  return (
    <TextField
      label={t('code.label')}
      inputMode="numeric"
      autoComplete="one-time-code"
      className="input text-2xl tracking-[0.2em]"
      {...props}
    />
  );
}

interface Props {
  request: CodeRequest;
  onSignedIn: FinishSignIn;
  onBack?: () => void;
}

export function CodeForm({ request: { requestId, address }, onSignedIn, onBack }: Props): ReactNode {
  const t = useCredentialTexts();
  const common = useCommonTexts();
  const [, signIn] = useCodeSignInMutation();
  const canArrive = useCanArrive(address);
  const form = useForm({
    initial: { code: '' },
    send: ({ code }) => signIn({ requestId, code }, { refetch: false }),
    onSuccess: (answer, { code }) => onSignedIn({ ...answer, proof: { requestId, code } }),
    onFailure: ([problem]) => showToast({ title: problem?.message ?? common('wentWrong'), tone: 'destructive' }),
  });
  return (
    <Form form={form}>
      <SentNotice address={address} />
      {canArrive && (
        <>
          <CodeField {...form.field('code')} autoFocus />
          <SubmitButton form={form}>{t('code.submit')}</SubmitButton>
        </>
      )}
      {onBack && (
        <Button variant="quiet" onClick={onBack}>
          {common('back')}
        </Button>
      )}
    </Form>
  );
}
