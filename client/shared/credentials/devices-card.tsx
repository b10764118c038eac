import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDeviceSignOutMutation, useDevicesQuery, useOtherDevicesSignOutMutation } from '#generated/credentials.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useCredentialTexts } from './texts.ts';

export function DevicesCard(): ReactNode {
  const t = useCredentialTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const act = useAction();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, signOut] = useDeviceSignOutMutation();
  const [, signOutOthers] = useOtherDevicesSignOutMutation();
  return (
    <Card title={t('devices.title')} description={t('devices.description')}>
      <Loaded query={useDevicesQuery()}>
        {({ viewer: { devices } }) => (
          <>
            <ul className="divide-line divide-y">
              {devices.map(({ id, name, lastActiveAt, isCurrent }) => (
                <li key={id} className="flex flex-wrap items-center gap-3 py-3">
                  <MonitorSmartphone className="text-soft" />
                  <p className="min-w-40 flex-1 leading-snug">
                    {name ?? t('devices.unknown')}
                    <span className="text-soft block text-sm">
                      {t('devices.lastActive', { when: format.instant(lastActiveAt) })}
                    </span>
                  </p>
                  {isCurrent ? (
                    <Badge tone="success">{t('devices.current')}</Badge>
                  ) : (
                    <Button
                      isSmall
                      onClick={() =>
                        void act(
                          stepUp(() => signOut({ id })),
                          t('devices.signedOut'),
                        )
                      }
                    >
                      {common('signOut')}
                    </Button>
                  )}
                </li>
              ))}
            </ul>
            {devices.length > 1 && (
              <Button
                isSmall
                className="mt-3"
                onClick={() =>
                  void act(
                    stepUp(() => signOutOthers({})),
                    t('devices.signedOut'),
                  )
                }
              >
                {t('devices.signOutOthers')}
              </Button>
            )}
          </>
        )}
      </Loaded>
      {stepUpDialog}
    </Card>
  );
}
