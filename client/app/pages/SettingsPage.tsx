import type { ReactNode } from 'react';
import { AccountSettings } from '#features/account/components/account-settings.tsx';
import { OwnDataCard } from '#features/account/components/own-data-card.tsx';
import { MessagePreferencesCard } from '#features/campaigns/components/message-preferences-card.tsx';
import { OwnListingCard } from '#features/directory/components/own-listing-card.tsx';
import { MyFamily } from '#features/family/components/my-family.tsx';
import { NoticeWaysCard } from '#features/notices/components/notice-ways-card.tsx';
import { useIsShared } from '#shared/own-way/private-only.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { useShellTexts } from '../texts.ts';

export default function SettingsPage(): ReactNode {
  const t = useShellTexts();
  const isShared = useIsShared();
  return (
    <>
      <PageHeader isUnlisted title={t('user.settings')} description={t('settings.description')} />
      <MembersOnly>
        <div className="shell ledger pb-10">
          <AccountSettings />
          <MyFamily />
          <MessagePreferencesCard />
          <NoticeWaysCard />
          {!isShared && <OwnListingCard />}
          {!isShared && <OwnDataCard />}
        </div>
      </MembersOnly>
    </>
  );
}
