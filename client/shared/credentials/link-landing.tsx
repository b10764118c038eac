import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLinkSignInMutation } from '#generated/credentials.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { pendingRequest } from './pending-sign-in.ts';
import { useCredentialTexts } from './texts.ts';
import { useSignIn } from './use-sign-in.tsx';

interface Props {
  /** Where to go when the link was asked for on another device. */
  home: string;
  /** Where to go instead if the account is not approved yet. */
  newcomersHome?: string;
  signInPage: string;
  failureTitle?: string;
}

/** Mail scanners open links and run their scripts, so only a press of the button spends the token. */
export function LinkLanding({ home, newcomersHome = home, signInPage, failureTitle }: Props): ReactNode {
  const t = useCredentialTexts();
  const token = useLinkToken();
  const navigate = useNavigate();
  const [{ requestId, next }] = useState(() => pendingRequest(home));
  const isWaiting = useSession().viewer?.approvalStatus === 'waiting';
  const wanted = next.startsWith(home) ? next : home;
  const destination = isWaiting && !requestId ? newcomersHome : wanted;
  const { finish, lastStep } = useSignIn(
    () => void navigate(destination, { replace: true }),
    () => void navigate(signInPage, { replace: true }),
  );
  const [, signIn] = useLinkSignInMutation();
  const form = useForm({
    initial: {},
    send: () => signIn({ token: token ?? '', requestId }, { refetch: false }),
    onSuccess: (answer) => finish({ ...answer, proof: { token: token ?? '', requestId } }),
  });
  if (token === undefined) return <Skeleton count={2} />;
  if (lastStep) return lastStep;
  const isSpent = !token || form.problems.some(({ code }) => code !== 'FAILED');
  return (
    <Form form={form} failureTitle={failureTitle}>
      {!token && <Notice tone="error">{t('link.missing')}</Notice>}
      {!isSpent && <p>{t('link.ready')}</p>}
      {isSpent ? (
        <ButtonLink variant="primary" to={signInPage}>
          {t('link.askAgain')}
        </ButtonLink>
      ) : (
        <SubmitButton form={form}>{t('link.submit')}</SubmitButton>
      )}
    </Form>
  );
}
