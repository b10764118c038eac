import type { ReactNode } from 'react';
import { useProfileQuery } from '#generated/account.ts';
import { DevicesCard } from '#shared/credentials/devices-card.tsx';
import { PasswordCard } from '#shared/credentials/password-form.tsx';
import { PrivateOnly, useIsShared } from '#shared/own-way/private-only.tsx';
import { PasskeysCard } from '#shared/two-factor/passkeys-card.tsx';
import { TwoFactorCard } from '#shared/two-factor/two-factor-card.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useAccountTexts } from '../texts.ts';
import { AddressCard } from './address-card.tsx';
import { ProfileCard } from './profile-card.tsx';

export function AccountSettings(): ReactNode {
  const t = useAccountTexts();
  const isShared = useIsShared();
  return (
    <Loaded query={useProfileQuery()}>
      {({ viewer }) => (
        <>
          <ProfileCard profile={viewer} />
          {isShared ? (
            <Card title={t('signInTitle')}>
              <PrivateOnly />
            </Card>
          ) : (
            <div className="ledger bg-sand -mx-5 px-5 sm:-mx-8 sm:px-8 xl:rounded-3xl [&+*]:border-t-0">
              <AddressCard profile={viewer} />
              <PasswordCard />
              <PasskeysCard />
              <TwoFactorCard />
              <DevicesCard />
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
