import type { ReactNode } from 'react';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { WelcomeStep } from '#shared/admin/welcome-step.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SetupList } from './setup-list.tsx';
import { useDashboardTexts } from './texts.ts';

export default function WelcomeFinishPage(): ReactNode {
  const t = useDashboardTexts();
  const admin = useAdminTexts();
  return (
    <WelcomeStep step="finish">
      <div className="flex flex-wrap gap-3">
        <ButtonLink to="/" variant="primary">
          {t('seeSite')}
        </ButtonLink>
        <ButtonLink to="/admin">{admin('toDashboard')}</ButtonLink>
      </div>
      <SetupList />
    </WelcomeStep>
  );
}
