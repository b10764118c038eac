import type { ReactNode } from 'react';
import { LinkLanding } from '../../../shared/credentials/link-landing.tsx';
import { AuthFrame } from '../components/auth-frame.tsx';
import { useAuthTexts } from '../texts.ts';

export default function AuthCallbackPage(): ReactNode {
  const t = useAuthTexts();
  return (
    <AuthFrame title={t('callbackTitle')}>
      <LinkLanding home="/" signInPage="/auth" />
    </AuthFrame>
  );
}
