import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCheckoutTexts } from './texts.ts';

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
