import { useState, type ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { usePasswordRulesQuery } from '#generated/credentials.ts';
import { useOfficeCodeRedeemMutation } from '#generated/own-way.ts';
import { useChurch } from '#shared/church/church.tsx';
import { CodeField } from '#shared/credentials/code-form.tsx';
import { NewPasswordFields } from '#shared/credentials/password-form.tsx';
import { formatPhone } from '#shared/format.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { localPath } from '#shared/routing/local-path.ts';
import { useSession } from '#shared/session/session.tsx';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingScreen } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useOwnWayPageTexts } from '../own-way/texts.ts';

function OfficeCodeForm(): ReactNode {
  const t = useOwnWayPageTexts();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, redeem] = useOfficeCodeRedeemMutation();
  const form = useForm({
    initial: { code: '', password: '', passwordConfirmation: '' },
    send: (input) => stepUp(() => redeem({ input })),
    onSuccess: () => showToast({ title: t('office.done'), description: t('office.doneHint') }),
  });
  return (
    <Loaded query={usePasswordRulesQuery()}>
      {({ viewer }) => (
        <Form form={form}>
          <CodeField {...form.field('code')} label={t('office.code')} autoFocus />
          <NewPasswordFields form={form} minimum={viewer.minimumPasswordLength} label={t('office.password')} />
          <SubmitButton form={form}>{t('office.submit')}</SubmitButton>
          {stepUpDialog}
        </Form>
      )}
    </Loaded>
  );
}

function Ways(): ReactNode {
  const t = useOwnWayPageTexts();
  const { signOut } = useSession();
  const { phone } = useChurch();
  const [hasCode, setHasCode] = useState(false);
  return (
    <div className="shell grid grid-cols-1 items-start gap-6 pt-8 pb-20 md:grid-cols-2">
      <Card title={t('own.title')} description={t('own.description')}>
        <Button variant={hasCode ? 'outline' : 'primary'} onClick={() => void signOut()}>
          {t('own.signIn')}
        </Button>
      </Card>
      <Card title={t('office.title')} description={t('office.description')}>
        {hasCode ? (
          <OfficeCodeForm />
        ) : (
          <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
            <Button onClick={() => setHasCode(true)}>{t('office.haveCode')}</Button>
            <a className="link tap" href={`tel:${phone}`}>
              {t('office.call', { phone: formatPhone(phone) })}
            </a>
          </div>
        )}
      </Card>
    </div>
  );
}

/** Where every private page sends someone who signed in by a shared email or phone. */
export default function OwnWayPage(): ReactNode {
  const t = useOwnWayPageTexts();
  const { status, viewer } = useSession();
  const next = localPath(useSearchParams()[0].get('next'), '/settings');
  if (viewer && !viewer.isShared) return <Navigate replace to={next} />;
  if (!viewer && status !== 'loading') return <Navigate replace to={`/auth?next=${encodeURIComponent(next)}`} />;
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      {viewer ? <Ways /> : <LoadingScreen />}
    </>
  );
}
