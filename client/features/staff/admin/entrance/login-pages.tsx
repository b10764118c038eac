import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import type { Problem } from '#shared/api/outcome.ts';
import { LinkLanding } from '#shared/credentials/link-landing.tsx';
import { PasswordForm } from '#shared/credentials/password-form.tsx';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { localPath } from '#shared/routing/local-path.ts';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { LoadingScreen, RetryNotice } from '#shared/ui/states.tsx';
import { useStaffTexts } from '../texts.ts';
import { EnrolmentStep } from './enrolment-step.tsx';
import { EntranceFrame } from './entrance-frame.tsx';
import { LoginForms } from './login-forms.tsx';
import { TwoFactorStep } from './two-factor-step.tsx';

function Refusal({ problem }: { problem: Problem }): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const { startOver } = useAdminAccess();
  return (
    <div className="grid gap-5">
      <Notice tone="error">
        <p className="font-semibold">{t('login.authenticationFailed')}</p>
        {problem.message}
      </Notice>
      {['STAFF_PASSWORD_TOO_SHORT', 'STAFF_PASSWORD_TOO_COMMON'].includes(problem.code) ? (
        <PasswordForm onSaved={startOver} />
      ) : (
        <Button onClick={startOver}>{common('retry')}</Button>
      )}
    </div>
  );
}

/** The sign-in step that is still needed before the portal opens. */
export function LoginStep({ next }: { next: string }): ReactNode {
  const common = useCommonTexts();
  const { stage } = useAdminAccess();
  const { failure } = useSession();
  if (failure) return <RetryNotice {...failure} title={common('accountNotLoaded')} />;
  return (
    <>
      {stage.name === 'checking' && <LoadingScreen className="min-h-80" />}
      {stage.name === 'signedOut' && <LoginForms next={next} />}
      {stage.name === 'twoFactor' && <TwoFactorStep {...stage} />}
      {stage.name === 'enrolment' && <EnrolmentStep />}
      {stage.name === 'refused' && (
        <PrivateOnly next={next}>
          <Refusal problem={stage.problem} />
        </PrivateOnly>
      )}
    </>
  );
}

export function AdminLoginPage(): ReactNode {
  const t = useStaffTexts();
  const { stage, startOver } = useAdminAccess();
  const { status, signOut } = useSession();
  const [params] = useSearchParams();
  const next = localPath(params.get('next'), '/admin');
  if (stage.name === 'signedIn') return <Navigate replace to={next} />;
  const isEnrolling = stage.name === 'enrolment';
  return (
    <EntranceFrame
      title={t(isEnrolling ? 'twoFactor.enrolTitle' : 'login.title')}
      description={t(isEnrolling ? 'twoFactor.enrol' : 'login.description')}
    >
      <LoginStep next={next} />
      {stage.name !== 'signedOut' && stage.name !== 'checking' && (
        <Button
          variant="quiet"
          isSmall
          className="mt-1 w-full"
          onClick={() => void signOut().then(() => status !== 'member' && startOver())}
        >
          {t('login.otherAccount')}
        </Button>
      )}
    </EntranceFrame>
  );
}

export function AdminCallbackPage(): ReactNode {
  const t = useStaffTexts();
  const { status } = useSession();
  if (useLinkToken() === '' && status === 'member') return <Navigate replace to="/admin" />;
  return (
    <EntranceFrame title={t('login.title')} description={t('login.description')}>
      <LinkLanding home="/admin" signInPage="/admin/login" failureTitle={t('login.authenticationFailed')} />
    </EntranceFrame>
  );
}
