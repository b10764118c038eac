import type { ReactNode } from 'react';
import { Badge } from '#shared/ui/notice.tsx';
import type { PaymentStatus } from '../checkout.ts';
import { useCounterTexts } from './texts.ts';

const TONES = { open: 'info', processing: 'info', paid: 'success', failed: 'error', expired: 'info' } as const;

export function PaymentBadge({ status }: { status: PaymentStatus }): ReactNode {
  const t = useCounterTexts();
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}
