import { useState, type ReactNode } from 'react';
import {
  useFactorsQuery,
  useRecoveryCodesRenewMutation,
  useTwoFactorTurnOffMutation,
  type FactorsQuery,
} from '#generated/two-factor.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { AppEnrolmentButton } from './app-enrolment.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { useTwoFactorTexts } from './texts.ts';

function RenewCodesButton(): ReactNode {
  const t = useTwoFactorTexts();
  const act = useAction();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, renew] = useRecoveryCodesRenewMutation();
  const [codes, setCodes] = useState<string[] | null>();
  return (
    <>
      <ConfirmButton
        isSmall
        title={t('newCodes')}
        consequence={t('newCodesConsequence')}
        confirmLabel={t('newCodes')}
        onConfirm={async () => setCodes((await act(stepUp(() => renew({}))))?.recoveryCodes)}
      >
        {t('newCodes')}
      </ConfirmButton>
      {stepUpDialog}
      {codes && <RecoveryCodes codes={codes} onClose={() => setCodes(null)} />}
    </>
  );
}

function RemoveAppButton({ isLastFactor }: { isLastFactor: boolean }): ReactNode {
  const t = useTwoFactorTexts();
  const act = useAction();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, remove] = useTwoFactorTurnOffMutation();
  const label = t(isLastFactor ? 'turnOff' : 'removeApp');
  return (
    <>
      <ConfirmButton
        isSmall
        variant="quiet"
        title={label}
        consequence={t(isLastFactor ? 'turnOffConsequence' : 'removeAppConsequence')}
        confirmLabel={label}
        onConfirm={() => act(stepUp(() => remove({})))}
      >
        {label}
      </ConfirmButton>
      {stepUpDialog}
    </>
  );
}

function Factors({ factors }: { factors: FactorsQuery['viewer'] }): ReactNode {
  const t = useTwoFactorTexts();
  const { isStaff, hasTwoFactor, isTwoFactorRequired, hasAuthenticatorApp, recoveryCodesLeft, passkeys } = factors;
  const facts = [
    isTwoFactorRequired && t('required'),
    hasAuthenticatorApp && t('appOn'),
    hasTwoFactor ? t('codesLeft', { count: recoveryCodesLeft }) : passkeys.length > 0 && t('passkeys.replacesEarlier'),
  ];
  return (
    <Card title={t('title')} description={t('description')}>
      <Badge tone={hasTwoFactor ? 'success' : 'info'}>{t(hasTwoFactor ? 'on' : 'off')}</Badge>
      <p className="text-soft mt-2 empty:hidden">{facts.filter(Boolean).join(' ')}</p>
      <div className="mt-5 flex flex-wrap gap-2">
        {isStaff && (
          <AppEnrolmentButton isSmall={hasTwoFactor} variant={hasTwoFactor ? 'outline' : 'primary'}>
            {t(!hasTwoFactor ? 'turnOn' : hasAuthenticatorApp ? 'moveApp' : 'addApp')}
          </AppEnrolmentButton>
        )}
        {hasTwoFactor && <RenewCodesButton />}
        {hasAuthenticatorApp && (passkeys.length > 0 || !isTwoFactorRequired) && (
          <RemoveAppButton isLastFactor={passkeys.length === 0} />
        )}
      </div>
    </Card>
  );
}

/** For staff, and for former staff who still have it on. */
export function TwoFactorCard(): ReactNode {
  const [{ data }] = useFactorsQuery();
  return data && (data.viewer.isStaff || data.viewer.hasTwoFactor) && <Factors factors={data.viewer} />;
}
