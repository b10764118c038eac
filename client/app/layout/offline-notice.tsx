import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShellTexts } from '../texts.ts';
import { useOnline } from './use-online.ts';

export function OfflineNotice(): ReactNode {
  const t = useShellTexts();
  if (useOnline()) return null;
  return (
    <p role="status" className="bg-sand flex items-center justify-center gap-2 px-5 py-2 text-base leading-snug">
      <WifiOff className="size-5" /> {t('offline.notice')}
    </p>
  );
}
