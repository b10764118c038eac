import type { ReactNode } from 'react';
import { MyRsvps } from '#features/events/components/my-rsvps.tsx';
import { MyFamily } from '#features/family/components/my-family.tsx';
import { MyGiving } from '#features/give/components/my-giving.tsx';
import { MyGroups } from '#features/groups/components/my-groups.tsx';
import { MyNotices } from '#features/notices/components/my-notices.tsx';
import { MyPrayers } from '#features/prayer/components/my-prayers.tsx';
import { MyOrders } from '#features/store/components/my-orders.tsx';
import { MyReading } from '#features/studies/components/my-reading.tsx';
import { MyShifts } from '#features/volunteering/components/my-shifts.tsx';
import { WaitingNotice } from '#shared/approval/waiting-notice.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { useShellTexts } from '../texts.ts';

const SPLIT = 'shell grid grid-cols-1 items-start gap-x-20 gap-y-12';

export default function MyChurchPage(): ReactNode {
  const t = useShellTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('page.my')} description={t('my.description')} />
      <MembersOnly>
        <div className="shell pt-8 empty:hidden">
          <WaitingNotice />
        </div>
        <div className={`${SPLIT} pt-8 pb-14 md:pb-20 lg:grid-cols-[1fr_26rem]`}>
          <div className="unboxed bg-sand rounded-3xl p-6 sm:p-8 lg:order-last">
            <MyNotices />
          </div>
          <div className="unboxed grid grid-cols-1 gap-12">
            <MyRsvps />
            <MyShifts />
            <MyFamily />
          </div>
        </div>
        <div className="on-ink py-14 md:py-16">
          <div className="shell unboxed grid grid-cols-1 items-center gap-x-16 md:grid-cols-[15rem_minmax(0,38rem)]">
            <ArchArt name="about" className="max-md:hidden" />
            <MyReading />
          </div>
        </div>
        <div className={`${SPLIT} unboxed py-14 md:grid-cols-2 md:py-20`}>
          <MyPrayers />
          <MyGroups />
        </div>
        <div className="bg-sand">
          <div className="shell ledger py-4">
            <MyGiving />
            <MyOrders />
          </div>
        </div>
      </MembersOnly>
    </>
  );
}
