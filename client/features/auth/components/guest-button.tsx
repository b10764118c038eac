import type { ReactNode } from 'react';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAuthTexts } from '../texts.ts';

export function GuestButton({ onDone, isPrimary }: { onDone: () => void; isPrimary?: boolean }): ReactNode {
  const t = useAuthTexts();
  const { continueAsGuest } = useSession();
  function proceed(): void {
    continueAsGuest();
    showToast({ title: t('guest.toastTitle'), description: t('guest.toastDescription') });
    onDone();
  }
  return (
    <Button variant={isPrimary ? 'primary' : 'outline'} onClick={proceed}>
      {t('guest.continue')}
    </Button>
  );
}
