import type { ReactNode } from 'react';
import { ContinueLink, WelcomeStep } from '#shared/admin/welcome-step.tsx';
import { AddLeaderButton, Leaders } from './leaders.tsx';

export default function WelcomeLeadersPage(): ReactNode {
  return (
    <WelcomeStep step="leaders">
      <Leaders />
      <div className="flex flex-wrap justify-between gap-3">
        <AddLeaderButton />
        <ContinueLink to="finish" />
      </div>
    </WelcomeStep>
  );
}
