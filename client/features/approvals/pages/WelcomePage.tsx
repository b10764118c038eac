import { DoorOpen, UserRound } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { KnownOnly } from '#shared/approval/known-only.tsx';
import { useIsKnown } from '#shared/approval/waiting-notice.tsx';
import { forgetScannedCode, keepScannedCode } from '#shared/approval/scanned-code.ts';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, LoadingPage } from '#shared/ui/states.tsx';
import { useWelcomeTexts } from '../texts.ts';

function NextStep(): ReactNode {
  const t = useWelcomeTexts();
  const { status } = useSession();
  const isKnown = useIsKnown();
  const code = useLinkToken();
  // Before the waiting state's own effect, which sends the code.
  useLayoutEffect(() => {
    if (isKnown) forgetScannedCode();
    else if (code) keepScannedCode(code);
  }, [code, isKnown]);
  if (status === 'loading') return <LoadingPage />;
  if (status !== 'member') {
    return (
      <EmptyState icon={UserRound} title={t('guest.title')} description={t(code ? 'guest.scanned' : 'guest.typed')}>
        <ButtonLink variant="primary" to="/auth?next=%2Fwelcome">
          {t('guest.signIn')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <KnownOnly key={code} isCodeFirst>
      <EmptyState icon={DoorOpen} title={t('known.title')} description={t('known.description')}>
        <ButtonLink variant="primary" to="/community">
          {t('known.community')}
        </ButtonLink>
        <ButtonLink to="/community/directory">{t('known.directory')}</ButtonLink>
      </EmptyState>
    </KnownOnly>
  );
}

export default function WelcomePage(): ReactNode {
  const t = useWelcomeTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      <NextStep />
    </>
  );
}
