import type { ReactNode } from 'react';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useShellTexts } from '../texts.ts';

export default function AdminTestPage(): ReactNode {
  const t = useShellTexts();
  return (
    <div className="shell band">
      <PageMeta isUnlisted title={t('adminTest.title')} description={t('adminTest.description')} />
      <h1 className="text-title">{t('adminTest.title')}</h1>
      <p className="mt-4">{t('adminTest.description')}</p>
      <div className="mt-6 flex flex-wrap gap-3">
        <ButtonLink to="/admin">{t('user.adminPortal')}</ButtonLink>
        <ButtonLink to="/admin/login">{t('user.adminLogin')}</ButtonLink>
      </div>
    </div>
  );
}
