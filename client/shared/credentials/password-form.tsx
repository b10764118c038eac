import type { ReactNode } from 'react';
import { usePasswordChangeMutation, usePasswordRulesQuery } from '#generated/credentials.ts';
import { PasswordField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useCredentialTexts } from './texts.ts';

const BLANK = { currentPassword: '', password: '', passwordConfirmation: '' };

interface NewPasswordProps {
  form: { field: (name: 'password' | 'passwordConfirmation') => Bound<string> };
  minimum: number;
  label: string;
}

export function NewPasswordFields({ form, minimum, label }: NewPasswordProps): ReactNode {
  const t = useCredentialTexts();
  return (
    <>
      <PasswordField
        {...form.field('password')}
        label={label}
        hint={t('password.minimum', { count: minimum })}
        autoComplete="new-password"
      />
      <PasswordField
        {...form.field('passwordConfirmation')}
        label={t('password.confirm')}
        autoComplete="new-password"
      />
    </>
  );
}

/** Shown only when the server will ask for it. */
export function CurrentPasswordField(field: Bound<string>): ReactNode {
  const t = useCredentialTexts();
  const [{ data }] = usePasswordRulesQuery();
  if (!data?.viewer.mustGivePassword && field.problems.length === 0) return null;
  return <PasswordField {...field} label={t('password.current')} autoComplete="current-password" />;
}

export function PasswordForm({ onSaved }: { onSaved?: () => void }): ReactNode {
  const t = useCredentialTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, change] = usePasswordChangeMutation();
  const form = useForm({
    initial: BLANK,
    send: (input) => stepUp(() => change({ input })),
    onSuccess(): void {
      form.reset(BLANK);
      showToast({ title: t('password.saved') });
      onSaved?.();
    },
  });
  return (
    <Loaded query={usePasswordRulesQuery()}>
      {({ viewer }) => (
        <Form form={form}>
          {/* Tells password managers which account this is. */}
          <input hidden readOnly autoComplete="username" value={viewer.email ?? viewer.phone ?? ''} />
          <CurrentPasswordField {...form.field('currentPassword')} />
          <NewPasswordFields form={form} minimum={viewer.minimumPasswordLength} label={t('password.new')} />
          <SubmitButton form={form} className="sm:justify-self-start">
            {t('password.save')}
          </SubmitButton>
          {stepUpDialog}
        </Form>
      )}
    </Loaded>
  );
}

export function PasswordCard(): ReactNode {
  const t = useCredentialTexts();
  const common = useCommonTexts();
  return (
    <Card title={common('password')} description={t('password.description')}>
      <PasswordForm />
    </Card>
  );
}
