import type { ReactNode } from 'react';
import { AddButton } from '#shared/admin/list-page.tsx';
import { ContinueLink, WelcomeStep } from '#shared/admin/welcome-step.tsx';
import { Leaders } from './leaders.tsx';
import { useContentAdminTexts } from './texts.ts';

export default function WelcomeLeadersPage(): ReactNode {
  return (
    <WelcomeStep step="leaders">
      <Leaders />
      <div className="flex flex-wrap justify-between gap-3">
        <AddButton variant="outline">{useContentAdminTexts()('leaders.add')}</AddButton>
        <ContinueLink to="finish" />
      </div>
    </WelcomeStep>
  );
}
