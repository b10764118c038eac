import type { ReactNode } from 'react';
import { useChurchSettingsQuery } from '#generated/church-settings.ts';
import { WELCOME_STEPS, WelcomeStep } from '#shared/admin/welcome-step.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { DetailsCards, detailsOf } from './church-fields.tsx';
import { LogoCard } from './logo-card.tsx';
import { WelcomeForm } from './welcome-form.tsx';

export default function WelcomeDetailsPage(): ReactNode {
  return (
    <WelcomeStep step="details">
      <Loaded query={useChurchSettingsQuery({ requestPolicy: 'network-only' })}>
        {({ church }) => (
          <WelcomeForm
            initial={detailsOf(church, church.placeholders)}
            version={church.version}
            next={WELCOME_STEPS.times}
          >
            {({ field }) => (
              <>
                <DetailsCards field={field} />
                <LogoCard logo={church.logo} />
              </>
            )}
          </WelcomeForm>
        )}
      </Loaded>
    </WelcomeStep>
  );
}
