import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useChurch } from '#shared/church/church.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useAuthTexts } from '../texts.ts';
import { AuthPanel } from './auth-panel.tsx';

export default function AuthDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useAuthTexts();
  const { name } = useChurch();
  const { pathname } = useLocation();
  return (
    <Dialog title={t('dialogTitle', { church: name })} onClose={onClose}>
      <AuthPanel next={pathname} onSignedIn={onClose} onGuest={onClose} />
    </Dialog>
  );
}
