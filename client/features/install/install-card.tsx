import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { store } from '#shared/storage.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast, type Toast } from '#shared/ui/toasts.tsx';
import { mayAskToInstall, setInstallOffer, useInstallOffer, type InstallOffer } from './install-offer.ts';
import { useInstallTexts } from './texts.ts';

export function InstallCard({ hasWaited }: { hasWaited: boolean }): ReactNode {
  const t = useInstallTexts();
  const { name: church } = useChurch();
  const offer = useInstallOffer();

  function report(event: 'installing' | 'installed' | 'failed', tone?: Toast['tone']): void {
    showToast({ title: t(`${event}.title`), description: t(`${event}.description`, { church }), tone });
  }

  const onInstalled = useEffectEvent(() => {
    store('installed', 'true');
    setInstallOffer(undefined);
    report('installed');
  });
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener('appinstalled', () => onInstalled(), listeners);
    return () => listeners.abort();
  }, []);

  async function install(taken: InstallOffer): Promise<void> {
    try {
      await taken.prompt();
      if ((await taken.userChoice).outcome === 'accepted') report('installing');
    } catch {
      report('failed', 'destructive');
    }
    setInstallOffer(undefined);
  }

  function dismiss(): void {
    store('installDismissed', new Date().toISOString());
    setInstallOffer(undefined);
  }

  if (!hasWaited || !offer || !mayAskToInstall()) return null;
  return (
    <aside aria-label={t('title', { church })} className="corner-card install-card p-4">
      <div className="flex gap-3">
        <img src="/app-icons/icon-192.png" alt="" className="size-12 flex-none rounded-xl" />
        <div>
          <p className="font-display text-lg leading-tight">{t('title', { church })}</p>
          <p className="text-soft mt-1 leading-snug">{t('description')}</p>
        </div>
      </div>
      <div className="mt-3 flex flex-wrap justify-end gap-2">
        <Button isSmall variant="quiet" onClick={dismiss}>
          {t('notNow')}
        </Button>
        <Button isSmall variant="primary" onClick={() => void install(offer)}>
          {t('install')}
        </Button>
      </div>
    </aside>
  );
}
