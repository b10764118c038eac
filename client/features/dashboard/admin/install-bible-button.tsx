import type { ReactNode } from 'react';
import { useSetupBibleInstallMutation } from '#generated/setup.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { useDashboardTexts } from './texts.ts';

export function InstallBibleButton(): ReactNode {
  const t = useDashboardTexts();
  const act = useAction();
  const [{ fetching }, install] = useSetupBibleInstallMutation();
  return (
    <Button isSmall isBusy={fetching} onClick={() => void act(install({}), t('setup.bible.done'))}>
      {t(fetching ? 'setup.bible.installing' : 'setup.bible.action')}
    </Button>
  );
}
