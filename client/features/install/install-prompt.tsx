import type { ReactNode } from 'react';
import { useDelay } from '#shared/use-delay.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { useInstallOffer } from './install-offer.ts';

const DELAY_MS = 30_000;

const loadCard = (): Promise<typeof import('./install-card.tsx')> => import('./install-card.tsx');

export function InstallPrompt(): ReactNode {
  const hasWaited = useDelay(DELAY_MS);
  const code = useOptionalCode(loadCard, useInstallOffer() !== undefined);
  return code && <code.InstallCard hasWaited={hasWaited} />;
}
