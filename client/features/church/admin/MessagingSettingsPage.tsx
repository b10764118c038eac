import type { ReactNode } from 'react';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { TestMessageCard } from './test-message-card.tsx';
import { useChurchAdminTexts } from './texts.ts';

export default function MessagingSettingsPage(): ReactNode {
  const t = useChurchAdminTexts();
  return (
    <AdminPage title={t('test.title')} description={t('test.description')}>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <TestMessageCard channel="email" />
        <TestMessageCard channel="text" />
      </div>
    </AdminPage>
  );
}
