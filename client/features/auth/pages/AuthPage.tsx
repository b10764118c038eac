import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { localPath } from '#shared/routing/local-path.ts';
import { useSession } from '#shared/session/session.tsx';
import { LoadingScreen } from '#shared/ui/states.tsx';
import { AuthFrame } from '../components/auth-frame.tsx';
import { AuthPanel } from '../components/auth-panel.tsx';
import { useAuthTexts } from '../texts.ts';

export default function AuthPage(): ReactNode {
  const t = useAuthTexts();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const next = localPath(params.get('next'), '/');
  const { status } = useSession();
  // Signing in reloads the session, and the panel must stay mounted meanwhile.
  const [isKnown, setKnown] = useState(false);
  if (!isKnown && status !== 'loading') setKnown(true);
  return (
    <AuthFrame title={t('title')}>
      {isKnown ? (
        <AuthPanel
          next={next}
          onSignedIn={() => void navigate(next, { replace: true })}
          onGuest={() => void navigate('/')}
        />
      ) : (
        <LoadingScreen className="min-h-96" />
      )}
    </AuthFrame>
  );
}
