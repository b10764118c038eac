import type { ReactNode } from 'react';
import { usePasswordSignInMutation } from '#generated/auth.ts';
import type { FinishSignIn } from '#shared/credentials/pending-sign-in.ts';
import { PasswordField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { useAuthTexts } from '../texts.ts';
import { AddressField, chosenAddress, type ChannelChoice } from './address-field.tsx';

type Props = ChannelChoice & { onSignedIn: FinishSignIn; onForgot: () => void };

export default function PasswordSignInForm({ onSignedIn, onForgot, ...choice }: Props): ReactNode {
  const t = useAuthTexts();
  const common = useCommonTexts();
  const [, signIn] = usePasswordSignInMutation();
  const form = useForm({
    initial: { email: '', phone: '', password: '' },
    send: (values) =>
      signIn({ input: { ...chosenAddress(values, choice.channel), password: values.password } }, { refetch: false }),
    onSuccess: onSignedIn,
  });
  return (
    <Form form={form}>
      <AddressField form={form} {...choice} />
      <PasswordField {...form.field('password')} label={common('password')} autoComplete="current-password" />
      <SubmitButton form={form}>{common('signIn')}</SubmitButton>
      <Button variant="quiet" isSmall className="-mt-2" onClick={onForgot}>
        {t('forgot.link')}
      </Button>
    </Form>
  );
}
