import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAttentionQuery } from '#generated/dashboard.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { DashboardPanels } from '#shared/admin/panels.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { AttentionPanel } from './attention-panel.tsx';
import { FoldedSetupList } from './setup-list.tsx';
import { useDashboardTexts } from './texts.ts';
import { Trends } from './trends.tsx';
import { Week } from './week.tsx';

export default function DashboardPage(): ReactNode {
  const t = useDashboardTexts();
  const format = useFormat();
  const { session, canAny, canChange } = useAdmin();
  const today = useToday();
  const attention = useAttentionQuery();
  usePolling(attention[1], 60);
  const hasWeek = canAny(['admin:events', 'admin:people']);
  const count = canChange('admin:giving') && (
    <ButtonLink isSmall to="/admin/giving/batches">
      <HandCoins className="size-5" /> {t('countOffering')}
    </ButtonLink>
  );
  return (
    <AdminPage
      actions={count}
      title={t('title')}
      description={t('welcome', { name: session.name, day: format.day(today, 'full') })}
    >
      <FoldedSetupList isOpen={attention[0].data?.attentionItems.length === 0} />
      <div
        className={`grid grid-cols-1 gap-x-9 gap-y-7 ${hasWeek ? 'md:grid-cols-[minmax(0,7fr)_minmax(0,6fr)]' : ''}`}
      >
        <AttentionPanel query={attention} />
        {hasWeek && <Week today={today} />}
      </div>
      <DashboardPanels />
      <Trends />
    </AdminPage>
  );
}
