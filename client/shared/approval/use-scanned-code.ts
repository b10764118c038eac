import { useEffect } from 'react';
import { useWelcomeCodeRedeemMutation } from '#generated/approval.ts';
import { useAction } from '#shared/api/use-action.ts';
import { forgetScannedCode, keepScannedCode, scannedCode } from './scanned-code.ts';
import { useApprovalTexts } from './texts.ts';

/** Sends a welcome code that was scanned before signing in. */
export function useScannedCode(): void {
  const t = useApprovalTexts();
  const act = useAction();
  const [, redeem] = useWelcomeCodeRedeemMutation();
  useEffect(() => {
    const code = scannedCode();
    if (!code) return;
    forgetScannedCode();
    const request = redeem({ code });
    void request.then(({ error }) => error?.networkError && keepScannedCode(code));
    void act(request, t('redeemed'));
  }, [act, redeem, t]);
}
