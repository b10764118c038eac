import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#shared/ui/notice.tsx';
import type { PaymentStatus } from './checkout.ts';
import { useCheckoutTexts } from './texts.ts';

const TONES = { open: 'info', processing: 'info', paid: 'success', failed: 'error', expired: 'info' } as const;

export function PaymentBadge({ status }: { status: PaymentStatus }): ReactNode {
  const t = useCheckoutTexts();
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}

/** Goes under a button that leads to the checkout. */
export function SecureNote(): ReactNode {
  const t = useCheckoutTexts();
  return (
    <p className="text-soft flex gap-2 text-base leading-snug">
      <Lock className="mt-0.5 size-4" />
      <span className="min-w-0">{t('secure')}</span>
    </p>
  );
}
