import type { ReactNode } from 'react';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { AddButton } from '#shared/admin/list-page.tsx';
import { Leaders } from './leaders.tsx';
import { useContentAdminTexts } from './texts.ts';

export default function LeadersPage(): ReactNode {
  const t = useContentAdminTexts();
  return (
    <AdminPage
      title={t('leaders.title')}
      description={t('leaders.description')}
      actions={<AddButton>{t('leaders.add')}</AddButton>}
    >
      <Leaders />
    </AdminPage>
  );
}
