import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFirstAdminCreateMutation, useIsSetupOpenQuery } from '#generated/admin-entrance.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { WELCOME_STEPS } from '#shared/admin/welcome-step.tsx';
import { NewPasswordFields } from '#shared/credentials/password-form.tsx';
import { EmailField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useStaffTexts } from '../texts.ts';
import { EntranceFrame } from './entrance-frame.tsx';

const STAFF_PASSWORD_LENGTH = 12;

function FirstAdminForm({ token }: { token: string }): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const { proceed } = useAdminAccess();
  const [, create] = useFirstAdminCreateMutation();
  const form = useForm({
    initial: { fullName: '', email: '', password: '', passwordConfirmation: '' },
    send: (values) => create({ input: { ...values, token } }, { refetch: false }),
    onSuccess(answer) {
      proceed(answer);
      return navigate(WELCOME_STEPS.details, { replace: true });
    },
  });
  return (
    <Form form={form}>
      <TextField {...form.field('fullName')} label={common('fullName')} autoComplete="name" />
      <EmailField {...form.field('email')} autoComplete="username" />
      <NewPasswordFields form={form} minimum={STAFF_PASSWORD_LENGTH} label={common('password')} />
      <SubmitButton form={form}>{t('setup.submit')}</SubmitButton>
    </Form>
  );
}

export function SetupPage(): ReactNode {
  const t = useStaffTexts();
  const token = useLinkToken() ?? '';
  // The token is in the fragment, which the server never sees.
  const query = useIsSetupOpenQuery({ variables: { token }, pause: !useHydrated() });
  return (
    <EntranceFrame title={t('setup.title')} description={t('setup.description')}>
      <Loaded query={query}>
        {({ isSetupOpen }) =>
          isSetupOpen ? (
            <FirstAdminForm token={token} />
          ) : (
            <div className="grid gap-5">
              <Notice>{t('setup.closed')}</Notice>
              <ButtonLink to="/admin/login" variant="primary">
                {t('login.title')}
              </ButtonLink>
            </div>
          )
        }
      </Loaded>
    </EntranceFrame>
  );
}
