import { useState, type ReactNode } from 'react';
import { useAdminLinkSendMutation, useAdminLoginMutation } from '#generated/admin-entrance.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { CodeForm } from '#shared/credentials/code-form.tsx';
import { PasskeySignIn } from '#shared/credentials/passkey-sign-in.tsx';
import { rememberRequest, type CodeRequest, type FinishSignIn } from '#shared/credentials/pending-sign-in.ts';
import { useCredentialTexts } from '#shared/credentials/texts.ts';
import { useSecondStep } from '#shared/credentials/use-second-step.tsx';
import { EmailField, PasswordField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useStaffTexts } from '../texts.ts';

function PasswordLogin(): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const { proceed } = useAdminAccess();
  const [, logIn] = useAdminLoginMutation();
  const form = useForm({
    initial: { email: '', password: '' },
    send: (values) => logIn(values, { refetch: false }),
    onSuccess: proceed,
  });
  return (
    <Form form={form} failureTitle={t('login.failed')}>
      <EmailField {...form.field('email')} autoComplete="username" />
      <PasswordField {...form.field('password')} label={common('password')} autoComplete="current-password" />
      <SubmitButton form={form}>{common('signIn')}</SubmitButton>
      <p className="text-soft text-sm">{t('login.linkHint')}</p>
    </Form>
  );
}

interface LinkProps {
  next: string;
  onSignedIn: FinishSignIn;
  request: CodeRequest | undefined;
  setRequest: (request: CodeRequest | undefined) => void;
}

function LinkLogin({ next, onSignedIn, request, setRequest }: LinkProps): ReactNode {
  const t = useStaffTexts();
  const credentials = useCredentialTexts();
  const { sendsEmail } = useChurch();
  const [, sendLink] = useAdminLinkSendMutation();
  const form = useForm({
    initial: { email: '' },
    send: (values) => sendLink(values, { refetch: false }),
    onSuccess({ requestId }, { email }) {
      rememberRequest(requestId ?? '', next);
      setRequest({ requestId: requestId ?? '', address: email.trim() });
      if (sendsEmail)
        showToast({ title: credentials('linkSent.title'), description: credentials('linkSent.description') });
    },
  });
  if (request) {
    return <CodeForm request={request} onSignedIn={onSignedIn} onBack={() => setRequest(undefined)} />;
  }
  return (
    <Form form={form} failureTitle={t('login.linkFailed')}>
      <EmailField {...form.field('email')} />
      <SubmitButton form={form}>{t('login.sendLink')}</SubmitButton>
    </Form>
  );
}

export function LoginForms({ next }: { next: string }): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const { signIn } = useSession();
  const [request, setRequest] = useHistoryState<CodeRequest>('adminLinkRequest');
  const [way, setWay] = useState<'password' | 'link'>(request ? 'link' : 'password');
  const { finish, secondStep } = useSecondStep(
    ({ accessToken }) => signIn(accessToken ?? ''),
    () => setRequest(undefined),
  );
  if (secondStep) return secondStep;
  return (
    <Tabs
      label={t('login.ways')}
      tabs={{ password: common('password'), link: t('login.magicLink') }}
      selected={way}
      onSelect={setWay}
    >
      {way === 'password' ? <PasswordLogin /> : <LinkLogin {...{ next, request, setRequest }} onSignedIn={finish} />}
      <PasskeySignIn className="mt-5" failureTitle={t('login.failed')} onSignedIn={finish} />
      <ButtonLink variant="quiet" isSmall className="mt-2 w-full" to={`/auth?next=${encodeURIComponent(next)}`}>
        {t('login.byPhone')}
      </ButtonLink>
    </Tabs>
  );
}
