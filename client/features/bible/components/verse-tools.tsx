import { Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useBibleTexts } from '../texts.ts';

export default function VerseTools({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const t = useBibleTexts();
  const { status } = useSession();
  const [isRefused, setRefused] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.origin + path);
      showToast({ title: t('copied') });
    } catch {
      setRefused(true);
    }
  }
  return (
    <div className="border-line mt-1 mb-4 grid grid-cols-1 gap-3 rounded-2xl border bg-white p-3 sm:p-4 print:hidden">
      <PrivateOnly next={path}>{children}</PrivateOnly>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
        <Button isSmall onClick={() => void copy()}>
          <Link2 className="size-5" /> {t('copyLink')}
        </Button>
        {status !== 'member' && (
          <Link to={`/auth?next=${encodeURIComponent(path)}`} className="link tap">
            {t('signIn')}
          </Link>
        )}
      </div>
      {isRefused && <p className="select-all">{location.origin + path}</p>}
    </div>
  );
}
