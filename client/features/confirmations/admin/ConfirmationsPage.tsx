import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRecordChangesQuery } from '#generated/record-changes.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { ChangeList } from '#shared/record-changes/change-list.tsx';
import { useConfirmationTexts } from '#shared/record-changes/texts.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Tabs } from '#shared/ui/tabs.tsx';

export default function ConfirmationsPage(): ReactNode {
  const t = useConfirmationTexts();
  const { page, choice, set } = useListParams();
  const view = choice('view', ['refused']) ?? 'waiting';
  const isRefused = view === 'refused';
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <Tabs
        label={t('title')}
        tabs={{ waiting: t('waiting.tab'), refused: t('refusedList.tab') }}
        selected={view}
        onSelect={(chosen) => set({ view: chosen === 'refused' ? chosen : null })}
      >
        <PagedList
          query={useRecordChangesQuery({ variables: { after: page.after, before: page.before, isRefused } })}
          empty={{
            icon: ShieldCheck,
            title: t(isRefused ? 'refusedList.empty' : 'waiting.empty'),
            description: t(isRefused ? 'refusedList.emptyHint' : 'waiting.emptyHint'),
          }}
        >
          {(changes) => <ChangeList changes={changes} heading="h2" areRefused={isRefused} />}
        </PagedList>
      </Tabs>
    </AdminPage>
  );
}
