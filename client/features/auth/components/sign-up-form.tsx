import type { ReactNode } from 'react';
import { useSignUpMutation } from '#generated/auth.ts';
import { useChurch } from '#shared/church/church.tsx';
import { NewPasswordFields } from '#shared/credentials/password-form.tsx';
import type { CodeRequest } from '#shared/credentials/pending-sign-in.ts';
import { PhoneField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAuthTexts } from '../texts.ts';
import { AddressField, type ChannelChoice } from './address-field.tsx';

const MEMBER_PASSWORD_LENGTH = 6;

export default function SignUpForm({
  onSent,
  ...choice
}: ChannelChoice & { onSent: (request: CodeRequest) => void }): ReactNode {
  const t = useAuthTexts();
  const common = useCommonTexts();
  const { sendsEmail, sendsTexts, printsMessages } = useChurch();
  const [, signUp] = useSignUpMutation();
  const isEmail = choice.channel === 'email';
  const form = useForm({
    initial: { fullName: '', username: '', email: '', phone: '', password: '', passwordConfirmation: '' },
    send: (values) => signUp({ input: { ...values, email: isEmail ? values.email : null } }, { refetch: false }),
    onSuccess({ requestId }, values) {
      const nextStep = t(isEmail ? 'signUp.createdDescription' : 'code.textedDescription');
      const isSent = isEmail ? sendsEmail : sendsTexts;
      if (isSent || printsMessages)
        showToast({ title: t('signUp.createdTitle'), description: isSent ? nextStep : undefined });
      onSent({ requestId: requestId ?? '', address: values[choice.channel].trim() });
    },
  });
  return (
    <Form form={form}>
      <TextField {...form.field('fullName')} label={common('fullName')} autoComplete="name" />
      <AddressField form={form} {...choice} />
      <NewPasswordFields form={form} minimum={MEMBER_PASSWORD_LENGTH} label={common('password')} />
      <TextField
        {...form.field('username')}
        label={t('signUp.username')}
        isOptional
        autoComplete="nickname"
        autoCapitalize="none"
      />
      {isEmail && <PhoneField {...form.field('phone')} isOptional />}
      <SubmitButton form={form}>{t('signUp.submit')}</SubmitButton>
    </Form>
  );
}
