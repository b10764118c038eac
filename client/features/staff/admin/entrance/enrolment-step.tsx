import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFactorsQuery } from '#generated/two-factor.ts';
import { useAdminAccess } from '#shared/admin/admin-access.tsx';
import { AddPasskey } from '#shared/two-factor/add-passkey.tsx';
import { AppEnrolmentButton } from '#shared/two-factor/app-enrolment.tsx';
import { useTwoFactorTexts } from '#shared/two-factor/texts.ts';
import { Notice } from '#shared/ui/notice.tsx';

/** The first sign-in of a role that needs a second factor. The portal opens once the recovery codes are saved. */
export function EnrolmentStep(): ReactNode {
  const t = useTwoFactorTexts();
  const { proceed, startOver } = useAdminAccess();
  const viewer = useFactorsQuery()[0].data?.viewer;
  return (
    <div className="mb-3 grid grid-cols-1 gap-3">
      {viewer?.hasTwoFactor === false && viewer.passkeys.length > 0 && <Notice>{t('passkeys.replacesEarlier')}</Notice>}
      <AddPasskey onTurnedOn={startOver} />
      <p className="text-soft mb-2 text-base">{t('passkeys.description')}</p>
      <AppEnrolmentButton onEnrolled={proceed}>
        <Smartphone className="size-5 shrink-0" /> {t('addApp')}
      </AppEnrolmentButton>
    </div>
  );
}
