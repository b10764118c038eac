import type { ReactNode } from 'react';
import { useChurchSettingsQuery } from '#generated/church-settings.ts';
import { WELCOME_STEPS, WelcomeStep } from '#shared/admin/welcome-step.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { servicesOf } from './church-fields.tsx';
import { ServiceTimesField } from './service-times-field.tsx';
import { WelcomeForm } from './welcome-form.tsx';

export default function WelcomeTimesPage(): ReactNode {
  return (
    <WelcomeStep step="times">
      <Loaded query={useChurchSettingsQuery({ requestPolicy: 'network-only' })}>
        {({ church }) => (
          <WelcomeForm
            initial={{ serviceTimes: servicesOf(church) }}
            version={church.version}
            next={WELCOME_STEPS.leaders}
          >
            {({ field }) => (
              <div className="card">
                <ServiceTimesField {...field('serviceTimes')} />
              </div>
            )}
          </WelcomeForm>
        )}
      </Loaded>
    </WelcomeStep>
  );
}
