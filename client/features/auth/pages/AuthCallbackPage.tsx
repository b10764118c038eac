import type { ReactNode } from 'react';
import { LinkLanding } from '#shared/credentials/link-landing.tsx';
import { AuthFrame } from '../components/auth-frame.tsx';
import { useAuthTexts } from '../texts.ts';

export default function AuthCallbackPage(): ReactNode {
  const t = useAuthTexts();
  return (
    <AuthFrame title={t('callbackTitle')}>
      {/* A welcome code stays in the browser that scanned it, so here she is asked for it again. */}
      <LinkLanding home="/" newcomersHome="/welcome" signInPage="/auth" />
    </AuthFrame>
  );
}
