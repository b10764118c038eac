import { readStored } from '#shared/storage.ts';
import { watchedValue } from '#shared/watched-value.ts';

const QUIET_MS = 7 * 24 * 60 * 60_000;

/** The `beforeinstallprompt` event. It can be used once. */
export interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
  userChoice: Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

export const [useInstallOffer, setInstallOffer] = watchedValue<InstallOffer | undefined>(undefined);

export function listenForInstallOffer(earlier: Event | undefined): void {
  setInstallOffer(earlier as InstallOffer | undefined);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setInstallOffer(event as InstallOffer);
  });
}

export function mayAskToInstall(): boolean {
  const sinceDismissal = Date.now() - Date.parse(readStored('installDismissed') ?? '');
  // A corrupt stored value gives NaN, and a future one is negative. Neither suppresses the prompt.
  const isQuiet = sinceDismissal >= 0 && sinceDismissal < QUIET_MS;
  return !isQuiet && readStored('installed') !== 'true' && !matchMedia('(display-mode: standalone)').matches;
}
